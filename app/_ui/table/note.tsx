import { Fragment, type ReactNode } from "react";

const TONES = { plain: "", accent: "text-accent", danger: "text-danger" };

export interface NoteProps {
  title: string;
  tone?: keyof typeof TONES;
  text?: ReactNode;
}

/** The lines under a board that say what is going on. */
export function Note({ title, tone = "plain", text }: NoteProps): ReactNode {
  // Other words are other elements, so that centring them is no layout shift.
  return (
    <Fragment key={typeof text === "string" ? title + text : title}>
      <p className={`truncate font-display text-lg/5 font-semibold lg:text-xl/6 ${TONES[tone]}`}>
        {title}
      </p>
      <p className="line-clamp-2 text-[0.8rem]/4 text-muted lg:pt-0.5 lg:text-sm/4">{text}</p>
    </Fragment>
  );
}
