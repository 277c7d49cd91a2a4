import type { ReactNode } from "react";

interface GamePresentationProps {
  heading: "h1" | "h2";
  name: string;
  lead: string;
  picture: ReactNode;
  /** Its buttons. */
  children: ReactNode;
}

/** A game in a picture and a few sentences, for its own page and for the front page. */
export function GamePresentation({
  heading: Heading,
  name,
  lead,
  picture,
  children,
}: GamePresentationProps): ReactNode {
  return (
    <section className="card grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-5 gap-y-2 p-5 sm:gap-x-10 sm:p-8">
      <Heading className="text-3xl max-sm:col-span-2 sm:self-end sm:text-4xl">{name}</Heading>
      <p className="col-start-1 max-w-xl text-muted sm:text-lg">{lead}</p>
      <div className="w-20 *:h-auto *:w-full sm:col-start-2 sm:row-span-3 sm:row-start-1 sm:w-40">
        {picture}
      </div>
      <div className="mt-2 flex flex-wrap gap-3 max-sm:col-span-2 *:max-sm:grow sm:self-start">
        {children}
      </div>
    </section>
  );
}
