import type { CSSProperties, ReactNode } from "react";
import { blocksOf, type Cell } from "@/lib/games/force-up/board";
import type { State, Tip } from "@/lib/games/force-up/schemas";
import { ownerOf } from "@/lib/games/force-up/state";
import { Block } from "./block";

const OUTWARDS = { top: [-1, 0], bottom: [1, 0], left: [0, -1], right: [0, 1] } as const;
const PULL_OUT_CELLS = 1.4;

/** How a tip moves one block: the animation's name, and the other end of the way. */
interface Motion {
  name: Tip["type"];
  far: Cell;
}

export function variables(values: Record<string, string | number>): CSSProperties {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [`--${name}`, value]));
}

function motionOf(tip: Tip | undefined, id: number, [row, col]: Cell): Motion | null {
  if (!tip || tip.type === "rotate") return null;
  if ("moves" in tip) {
    const move = tip.moves.find((candidate) => candidate.id === id);
    return move ? { name: tip.type, far: move.from } : null;
  }
  if (!("id" in tip) || tip.id !== id) return null;
  if (tip.type === "drop") return { name: "drop", far: [-1, col] };
  const [down, right] = tip.type === "pull-out" ? OUTWARDS[tip.edge] : [0, 0];
  return { name: tip.type, far: [row + down * PULL_OUT_CELLS, col + right * PULL_OUT_CELLS] };
}

interface PiecesProps {
  state: State;
  tip: Tip | undefined;
  frameKey: number | undefined;
}

/** The blocks as they are seen. Screen readers get the grid of cells instead. */
export function Pieces({ state, tip, frameKey }: PiecesProps): ReactNode {
  const winning = state.result?.cells ?? [];
  const [top, left] = winning[0] ?? [];
  const [bottom = 0, right = 0] = winning.at(-1) ?? [];
  return (
    <div className="pieces" data-won={winning.length > 0 || undefined} aria-hidden>
      {blocksOf(state.board).map(({ id, cell }) => {
        const [row, col] = cell;
        const motion = motionOf(tip, id, cell);
        const [farRow, farCol] = motion?.far ?? cell;
        // Falling takes the square root of the height, as it does under real gravity.
        const time = Math.sqrt(Math.abs(row - farRow)).toFixed(2);
        return (
          <span
            key={motion ? `${id}-${frameKey}` : id}
            className="piece"
            data-id={id}
            data-motion={motion?.name}
            data-latest={(!state.result && id >= state.turn - 1) || undefined}
            data-winning={winning.some(([r, c]) => r === row && c === col) || undefined}
            style={variables({
              row,
              col,
              ...(motion && { "far-row": farRow, "far-col": farCol, time }),
            })}
          >
            <Block color={state.colors[ownerOf(state, id)]} />
          </span>
        );
      })}
      {top !== undefined && left !== undefined && (
        <span
          className="halo"
          style={variables({
            row: top,
            col: left,
            height: bottom - top + 1,
            width: right - left + 1,
          })}
        />
      )}
    </div>
  );
}
