// Plain SVG, with no hooks, text or style sheet, since link previews draw it too.
import type { ReactNode } from "react";
import { SUITS } from "@/lib/games/cards/rules/cards";
import { inkOf, SUIT_PATHS } from "./suits";

export function Thumbnail({ size }: { size: number }): ReactNode {
  return (
    <svg width={size} height={size} viewBox="0 0 100 100" aria-hidden>
      <rect width={100} height={100} rx={12} fill="#0f5c3a" />
      <rect
        x={4}
        y={4}
        width={92}
        height={92}
        rx={9}
        fill="none"
        stroke="#e9c468"
        strokeOpacity={0.5}
      />
      {SUITS.map((suit, index) => (
        <g key={suit} transform={`rotate(${index * 17 - 26} 50 88)`}>
          <rect
            x={33}
            y={24}
            width={34}
            height={48}
            rx={4}
            fill="#fffdf6"
            stroke="#0a3d27"
            strokeWidth={0.8}
          />
          <path d={SUIT_PATHS[suit]} fill={inkOf(suit)} transform="translate(35.5 27) scale(0.5)" />
          {index === 3 && (
            <path d={SUIT_PATHS[suit]} fill={inkOf(suit)} transform="translate(41 42) scale(0.9)" />
          )}
        </g>
      ))}
    </svg>
  );
}
