import { useTranslations } from "next-intl";
import { useEffect, useRef, type ReactNode } from "react";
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
  // A button that is replaced, as End turn is when the game ends, takes the focus with it.
  const actions = useRef<HTMLDivElement>(null);
  const focused = useRef<Element>(null);
  useEffect(() => {
    if (focused.current?.isConnected !== false) return;
    focused.current = null;
    if (document.activeElement === document.body) actions.current!.focus({ preventScroll: true });
  });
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
      <div
        ref={actions}
        tabIndex={-1}
        className="table-actions outline-none"
        onFocus={({ target }) => (focused.current = target)}
      >
        {parts.actions}
      </div>
    </main>
  );
}
