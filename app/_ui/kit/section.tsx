import { useId, type ReactNode } from "react";

interface SectionProps {
  title: string;
  text?: ReactNode;
  /** Set when the section is all that the page has. */
  wholePage?: boolean;
  children?: ReactNode;
}

/** A card with a heading, as settings and small forms are made of. */
export function Section({ title, text, wholePage, children }: SectionProps): ReactNode {
  const id = useId();
  const Heading = wholePage ? "h1" : "h2";
  return (
    <section
      aria-labelledby={id}
      className={`card grid grid-cols-1 content-start gap-3 p-5 ${wholePage ? "mx-auto max-w-sm" : ""}`}
    >
      <Heading id={id} className={wholePage ? "text-3xl" : "text-xl"}>
        {title}
      </Heading>
      {text && <p className="wrap-anywhere text-muted">{text}</p>}
      {children}
    </section>
  );
}
