import type { ReactNode } from "react";
import { blocksOf, sizeOf } from "@/lib/games/force-up/rules/board";
import type { State } from "@/lib/games/force-up/rules/schemas";
import { ownerOf } from "@/lib/games/force-up/rules/state";
import { SYMBOLS } from "./block";
import { PALETTE } from "./palette";

const CELL = 40;
const RIM = 14;

/** A position as a flat picture. It needs no style sheet, so it serves for lists and for link previews. */
export function Thumbnail({ view, size }: { view: State; size: number }): ReactNode {
  const { rows, cols } = sizeOf(view.board);
  const [width, height] = [cols * CELL + 2 * RIM, rows * CELL + 2 * RIM];
  const rowLines = view.board.map(
    (_, row) => `M${RIM + 4} ${RIM + (row + 0.5) * CELL}h${cols * CELL - 8}`,
  );
  return (
    <svg viewBox={`0 0 ${width} ${height}`} width={size} height={size} aria-hidden>
      <rect width={width} height={height} rx={CELL * 0.6} fill="#111129" />
      {/* One dash for each cell. */}
      <path
        d={rowLines.join("")}
        stroke="#1e1e40"
        strokeWidth={CELL - 8}
        strokeDasharray={`${CELL - 8} 8`}
      />
      {blocksOf(view.board).map(({ id, cell: [row, col] }) => {
        const color = view.colors[ownerOf(view, id)];
        const { face, edge, mark } = PALETTE[color];
        return (
          <g key={id} transform={`translate(${RIM + col * CELL} ${RIM + row * CELL})`}>
            <rect x={1.5} y={1.5} width={CELL - 3} height={CELL - 3} rx={8} fill={edge} />
            <rect x={1.5} y={1.5} width={CELL - 3} height={CELL - 7} rx={8} fill={face} />
            <path d={SYMBOLS[color]} transform="translate(8 6)" fill={mark} />
          </g>
        );
      })}
    </svg>
  );
}
