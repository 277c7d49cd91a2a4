import type { ReactNode } from "react";
import { LANDMARKS } from "./landmarks";
import type { Region } from "../regions";

/** Where each landmark stands: x, y, which of the three, and its scale. A phone sees x from 235 to 565. */
const SPOTS = [
  [150, 110, 0, 1.1],
  [196, 128, 0, 0.8],
  [668, 104, 0, 1],
  [622, 128, 2, 1],
  [532, 150, 1, 1.1],
  [720, 170, 0, 1.3],
  [420, 150, 2, 0.9],
  [120, 226, 1, 1.4],
  [650, 226, 2, 1.2],
  [250, 262, 0, 0.8],
  [190, 300, 2, 1.1],
  [704, 300, 0, 1.2],
  [540, 322, 0, 0.9],
  [630, 346, 0, 1.1],
  [110, 362, 0, 1.3],
  [428, 330, 2, 0.9],
  [160, 420, 0, 1],
  [690, 430, 1, 1.3],
  [556, 452, 2, 1],
  [80, 458, 2, 1.2],
] as const;

const BORDER = "M0 22Q50 2 110 16T230 12 350 18 470 10 590 18 700 10 800 18V500H0z";
const MEADOWS =
  "M60 150q70-70 190-30t150 50-90 70-170 10-80-100M470 290q90-60 200-30t70 100-170 60-100-130";
const SHORE = "M800 0V250q-40-20-50-80T660 62 470 66 250 52 70 96Q40 190 0 230V0z";
const WAVES = "M30 50q8-7 16 0t16 0M500 34q8-7 16 0t16 0M730 60q8-7 16 0t16 0M620 24q8-7 16 0t16 0";

/** A region's ground. It is wider than any map, and loses its sides on a narrow one. */
export function Terrain({ id }: Pick<Region, "id">): ReactNode {
  return (
    <svg
      className="map-terrain"
      viewBox="0 0 800 500"
      preserveAspectRatio="xMidYMin slice"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
    >
      <path d={BORDER} fill="var(--shade)" />
      <path d={BORDER} fill="var(--ground)" transform="translate(0 8)" />
      <path d={MEADOWS} fill="var(--shade)" opacity={0.3} />
      {id === "coast" && (
        <>
          <path d={SHORE} fill="none" stroke="#f3dfa2" strokeWidth={30} />
          <path d={SHORE} fill="#3aa3d6" stroke="#bfeaf5" strokeWidth={5} />
          <path d={WAVES} fill="none" stroke="#bfeaf5" strokeWidth={3} />
        </>
      )}
      {SPOTS.map(([x, y, kind, scale]) => (
        <g key={`${x} ${y}`} transform={`translate(${x} ${y}) scale(${scale})`}>
          <ellipse rx={17} ry={4} fill="var(--shade)" />
          {LANDMARKS[id][kind]}
        </g>
      ))}
    </svg>
  );
}
