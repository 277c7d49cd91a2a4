import { memo, type ReactNode } from "react";
import { range, type Size } from "@/lib/games/force-up/rules/board";
import type { Color } from "@/lib/games/force-up/rules/names";

/** Each colour's own symbol, on a 24 by 24 grid, so that nobody has to tell blocks apart by hue. */
export const SYMBOLS: Record<Color, string> = {
  amber: "M12 3l2.8 5.9 6.4.9-4.7 4.5 1.2 6.4-5.7-3.1-5.7 3.1 1.2-6.4L2.8 9.8l6.4-.9z",
  sky: "M12 3a9 9 0 1 0 .01 0zm0 4a5 5 0 1 1-.01 0z",
  rose: "M12 20.5C6 16 3 12.8 3 9a4.8 4.8 0 0 1 9-2.3A4.8 4.8 0 0 1 21 9c0 3.8-3 7-9 11.5z",
  lime: "M12 4l9 15.5H3z",
  violet: "M12 2.5l8 9.5-8 9.5L4 12z",
  pearl: "M9.7 3.5h4.6v6.2h6.2v4.6h-6.2v6.2H9.7v-6.2H3.5V9.7h6.2z",
};

/** One block, as large as the surrounding font size. */
export const Block = memo(function Block({
  color,
  className = "",
}: {
  color: Color;
  className?: string;
}): ReactNode {
  return (
    <span className={`cube ${className}`} data-color={color} aria-hidden>
      <svg viewBox="0 0 24 24">
        <path d={SYMBOLS[color]} />
      </svg>
    </span>
  );
});

/** The rectangle that wins, drawn small. */
export function WinShape({ win, className = "" }: { win: Size; className?: string }): ReactNode {
  const side = Math.max(win.rows, win.cols, 2);
  return (
    <svg
      viewBox={`${(win.cols - side) / 2} ${(win.rows - side) / 2} ${side} ${side}`}
      className={`shrink-0 fill-accent ${className}`}
      aria-hidden
    >
      {range(win.rows * win.cols).map((cell) => (
        <rect
          key={cell}
          x={(cell % win.cols) + 0.07}
          y={Math.floor(cell / win.cols) + 0.07}
          width={0.86}
          height={0.86}
          rx={0.22}
        />
      ))}
    </svg>
  );
}
