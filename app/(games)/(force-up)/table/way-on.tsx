import { useEffect, useRef, type ReactNode } from "react";

/** Buttons that replace the one just pressed. The last takes over the focus that it had. */
export function WayOn({ children }: { children: ReactNode }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => ref.current?.querySelector<HTMLElement>(":scope > :last-child")?.focus(), []);
  return (
    <div ref={ref} className="contents">
      {children}
    </div>
  );
}
