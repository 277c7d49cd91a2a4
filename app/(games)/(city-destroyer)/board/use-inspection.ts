import { useEffect, useRef, useState, type DOMAttributes } from "react";
import type { Cell } from "@/lib/games/city-destroyer/rules/city";

const LONG_PRESS_MS = 450;

interface Inspection {
  /** The lot whose facts are on show. */
  inspected: Cell | null;
  /** The lot that last had the focus. */
  visited: Cell;
  handlersFor(cell: Cell): DOMAttributes<HTMLElement>;
}

/** Tells choosing a lot from asking about it: by a right click, a long press or keyboard focus. */
export function useInspection(onChoose?: (cell: Cell, repeated: boolean) => void): Inspection {
  const [inspected, inspect] = useState<Cell | null>(null);
  const [visited, visit] = useState<Cell>([0, 0]);
  const timer = useRef<number>(undefined);
  const asked = useRef(false);
  const release = (): void => window.clearTimeout(timer.current);
  useEffect(() => () => window.clearTimeout(timer.current), []);

  function ask(cell: Cell): void {
    asked.current = true;
    inspect(cell);
  }

  return {
    inspected,
    visited,
    handlersFor: (cell) => ({
      onPointerDown() {
        asked.current = false;
        inspect(null);
        release();
      },
      // Safari on a phone sends no contextmenu for a long press.
      onTouchStart() {
        timer.current = window.setTimeout(() => ask(cell), LONG_PRESS_MS);
      },
      onPointerUp: release,
      onPointerCancel: release,
      onContextMenu(event) {
        event.preventDefault();
        ask(cell);
      },
      onClick({ detail }) {
        // A long press ends in a click. One from the keyboard has no detail.
        if (asked.current && detail > 0) return;
        inspect(null);
        onChoose?.(cell, detail > 1);
      },
      onFocus({ currentTarget }) {
        visit(cell);
        if (currentTarget.matches(":focus-visible")) inspect(cell);
      },
      onBlur: () => inspect((shown) => (String(shown) === String(cell) ? null : shown)),
      onKeyDown({ key }) {
        if (key === "Escape") inspect(null);
      },
    }),
  };
}
