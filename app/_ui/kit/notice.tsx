import type { ReactNode } from "react";

interface NoticeProps {
  title: string;
  text: string;
  /** Set when the notice is all that the page has to say. */
  wholePage?: boolean;
  children?: ReactNode;
}

/** An empty list, a missing page or an error: what happened, and where to go from here. */
export function Notice({ title, text, wholePage, children }: NoticeProps): ReactNode {
  const Heading = wholePage ? "h1" : "h2";
  return (
    <section className="card mx-auto grid w-full max-w-xl justify-items-center gap-3 px-6 py-10 text-center">
      <svg viewBox="0 0 96 72" className="h-20" aria-hidden>
        <path
          d="M6 26v36a6 6 0 0 0 6 6h72a6 6 0 0 0 6-6V26"
          className="fill-none stroke-line"
          strokeWidth={4}
          strokeLinecap="round"
        />
        {[13, 37, 61].map((x) => (
          <rect key={x} x={x} y={40} width={22} height={22} rx={6} className="fill-sunken" />
        ))}
        <rect
          x={37}
          y={6}
          width={22}
          height={22}
          rx={6}
          transform="rotate(14 48 17)"
          className="fill-accent"
        />
      </svg>
      <Heading className="text-2xl">{title}</Heading>
      <p className="max-w-sm text-muted">{text}</p>
      {children && <div className="mt-2 flex flex-wrap justify-center gap-3">{children}</div>}
    </section>
  );
}
