import type { ReactNode } from "react";
import { Icon } from "@/app/_ui/kit/icon";
import type { NoteProps } from "@/app/_ui/table/note";

/** The lesson's note: larger than a game's, since here it is the thing to read. */
export function Coach({ title, tone = "plain", text }: NoteProps): ReactNode {
  return (
    <div className="coach" data-tone={tone} tabIndex={-1}>
      <p className="coach-title">
        {tone !== "plain" && <Icon name={tone === "accent" ? "check" : "bulb"} />}
        {title}
      </p>
      <p>{text}</p>
    </div>
  );
}
