import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Frames } from "./use-frames";

export interface TableParts {
  bar: ReactNode;
  note: ReactNode;
  /** What a screen reader is told whenever it changes. */
  announcement: string;
  /** Lies over the near panel. */
  offer?: ReactNode;
  actions: ReactNode;
}

interface TableFrameProps extends TableParts {
  playback?: Frames<unknown>;
  /** The players' panels. */
  near?: ReactNode;
  far?: ReactNode;
  aboutToReplay?: boolean;
  /** The board. */
  children: ReactNode;
}

/** The screen around a board. */
export function TableFrame({ playback, aboutToReplay, ...parts }: TableFrameProps): ReactNode {
  const t = useTranslations("table");
  const { frame, attach, skip } = playback ?? {};
  return (
    <main
      ref={attach}
      className="table-screen"
      data-animating={Boolean(frame)}
      data-about-to-replay={aboutToReplay || undefined}
    >
      {parts.bar}
      {parts.far}
      <div className="table-stage">
        {parts.children}
        {Boolean(frame) && (
          <button
            className="pill absolute top-1 right-0 z-10 min-h-7 cursor-pointer"
            onClick={skip}
          >
            {t("skip")}
          </button>
        )}
      </div>
      <div className="table-note">{parts.note}</div>
      <p role="status" className="sr-only">
        {parts.announcement}
      </p>
      {parts.near}
      {parts.offer}
      <div className="table-actions">{parts.actions}</div>
    </main>
  );
}
