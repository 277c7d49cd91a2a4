import { memo, type ReactNode } from "react";
import type { Power } from "@/lib/games/force-up/rules/names";

type Box = [x: number, y: number, width: number, height: number];

/** On a 32 by 32 grid. Solid boxes are blocks, and hollow ones are the opponent's or a gap. */
interface Drawing {
  solid?: Box[];
  hollow?: Box[];
  lines: string;
  transform?: string;
}

const MIRROR = "matrix(-1 0 0 1 32 0)";
const TRANSPOSE = "matrix(0 1 1 0 0 0)";

const QUARTER_TURN: Drawing = {
  solid: [[4, 15, 13, 13]],
  lines: "M8 6h7a10 10 0 0 1 10 10v8m-4.5-4.5L25 24l4.5-4.5",
};
const PULL_UP: Drawing = {
  solid: [
    [6, 18, 9, 9],
    [16.5, 18, 9, 9],
  ],
  lines: "M2.5 4v24M28 9H9m4.5-4.5L9 9l4.5 4.5",
};
const SWAP: Drawing = {
  solid: [[2, 4, 17, 10]],
  hollow: [[3, 19, 15, 8]],
  lines: "M26 5v22M22.5 8.5 26 5l3.5 3.5m-7 15L26 27l3.5-3.5",
};
const PULL_OUT: Drawing = {
  solid: [[11, 8, 10, 10]],
  lines: "M7 16H4V3h24v13h-3M16 21.5V30m-4.5-4.5L16 30l4.5-4.5",
};
const SHUFFLE_LINE: Drawing = {
  solid: [
    [1.5, 21, 9, 9],
    [11.5, 21, 9, 9],
    [21.5, 21, 9, 9],
  ],
  lines: "M3 5h4c8 0 7 9 15 9h6M3 14h4c8 0 7-9 15-9h6m-3-3 3 3-3 3m0 3 3 3-3 3",
};
const SHUFFLE_LINES: Drawing = {
  solid: [
    [2, 3, 19, 7],
    [11, 12.5, 19, 7],
    [2, 22, 19, 7],
  ],
  lines: "M24 6.5l3 3 3-3M2 17.5l3-3 3 3M24 26.5l3-3 3 3",
};

const DRAWINGS: Record<Power, Drawing> = {
  "rotate-cw": QUARTER_TURN,
  "rotate-ccw": { ...QUARTER_TURN, transform: MIRROR },
  "rotate-180": {
    solid: [[11.5, 11.5, 9, 9]],
    lines: "M3.5 14A12.7 12.7 0 0 1 27 9.5M28 3.5V10h-6M28.5 18A12.7 12.7 0 0 1 5 22.5M4 28.5V22h6",
  },
  "pull-up-left": PULL_UP,
  "pull-up-right": { ...PULL_UP, transform: MIRROR },
  "swap-rows": SWAP,
  "swap-cols": { ...SWAP, transform: TRANSPOSE },
  "intervene-own": {
    solid: [[4, 22, 24, 7]],
    lines: "M16 3v14m-5-5 5 5 5-5M3 14l3 3.5M29 14l-3 3.5",
  },
  "intervene-opponent": {
    hollow: [[5, 23, 22, 5.5]],
    lines: "M19 2.5 12 10.5h8L13.5 18.5M3 14l3 3.5M29 14l-3 3.5",
  },
  "control-own": {
    solid: [[10.5, 18.5, 11, 11]],
    lines: "M10 3.5h12L16 13zM5.5 14v15M26.5 14v15",
  },
  "control-opponent": {
    hollow: [[12, 12, 8, 8]],
    lines: "M16 4.5a11.5 11.5 0 1 0 .01 0M16 1.5v6M16 24.5v6M1.5 16h6M24.5 16h6",
  },
  "pull-out-bottom": PULL_OUT,
  "pull-out-top": { ...PULL_OUT, transform: "rotate(180 16 16)" },
  "pull-out-left": { ...PULL_OUT, transform: "rotate(90 16 16)" },
  "pull-out-right": { ...PULL_OUT, transform: "rotate(-90 16 16)" },
  "shuffle-row": SHUFFLE_LINE,
  "shuffle-col": { ...SHUFFLE_LINE, transform: TRANSPOSE },
  "shuffle-rows": SHUFFLE_LINES,
  "shuffle-cols": { ...SHUFFLE_LINES, transform: TRANSPOSE },
  "shuffle-board": {
    solid: [
      [8, 8, 5, 5],
      [19, 8, 5, 5],
      [13.5, 13.5, 5, 5],
      [8, 19, 5, 5],
      [19, 19, 5, 5],
    ],
    lines: "M9 4h14a5 5 0 0 1 5 5v14a5 5 0 0 1-5 5H9a5 5 0 0 1-5-5V9a5 5 0 0 1 5-5z",
    transform: "rotate(14 16 16)",
  },
};

function boxes(list: Box[] = []): ReactNode {
  return list.map(([x, y, width, height], index) => (
    <rect key={index} x={x} y={y} width={width} height={height} rx={2} />
  ));
}

export const PowerIcon = memo(function PowerIcon({
  power,
  className = "",
}: {
  power: Power;
  className?: string;
}): ReactNode {
  const { solid, hollow, lines, transform } = DRAWINGS[power];
  return (
    <svg viewBox="0 0 32 32" className={`power-icon ${className}`} aria-hidden>
      <g transform={transform}>
        <g className="solid">{boxes(solid)}</g>
        <g className="hollow">{boxes(hollow)}</g>
        <path d={lines} />
      </g>
    </svg>
  );
});
