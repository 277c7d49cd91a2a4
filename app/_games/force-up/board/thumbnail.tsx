import type { ReactNode } from "react";
import { blocksOf, sizeOf } from "@/lib/games/force-up/board";
import type { State } from "@/lib/games/force-up/schemas";
import { ownerOf } from "@/lib/games/force-up/state";
import { SYMBOLS } from "./block";

const CELL = 40;
const RIM = 14;

/** A position as a small flat picture, light enough for a long list. */
export function Thumbnail({ view }: { view: State }): ReactNode {
  const { rows, cols } = sizeOf(view.board);
  const [width, height] = [cols * CELL + 2 * RIM, rows * CELL + 2 * RIM];
  return (
    <svg viewBox={`0 0 ${width} ${height}`} className="thumbnail" aria-hidden>
      <rect width={width} height={height} rx={CELL * 0.6} />
      {/* One dash for each cell. */}
      <path
        d={view.board
          .map((_, row) => `M${RIM + 4} ${RIM + (row + 0.5) * CELL}h${cols * CELL - 8}`)
          .join("")}
        stroke="rgb(150 150 255 / 0.09)"
        strokeWidth={CELL - 8}
        strokeDasharray={`${CELL - 8} 8`}
      />
      {blocksOf(view.board).map(({ id, cell: [row, col] }) => {
        const color = view.colors[ownerOf(view, id)];
        return (
          <g
            key={id}
            data-color={color}
            transform={`translate(${RIM + col * CELL} ${RIM + row * CELL})`}
          >
            <rect x={2} y={2} width={CELL - 4} height={CELL - 4} rx={9} />
            <path d={SYMBOLS[color]} transform="translate(8 8)" />
          </g>
        );
      })}
    </svg>
  );
}
