import type { ReactNode } from "react";
import { sizeOf } from "@/lib/games/city-destroyer/rules/city";
import type { View } from "@/lib/games/city-destroyer/rules/schemas";
import { COLOURS, groundOf } from "./drawings";

/** In a lot of 10, from its corner: by material, then by the hits left. Windows are holes. */
const OUTLINES = [
  ["m3 9v-6l3 -2 1 1v7zm1 -5h2v1h-2z"],
  ["m2 9v-4l2 -2 2 3 2 -1v4z", "m2 9v-4h-1l4 -4 4 4h-1v4h-2v-3h-2v3z"],
  [
    "m1 9v-4l3 2 1 -2 2 2 2 -1v3z",
    "m1 9v-5h1v-2h3l1 2h3v5zm1 -3h6v1h-6z",
    "m1 9v-5h1v-2h2v-1h2v1h2v2h1v5zm1 -3h6v1h-6z",
  ],
];

/** One path for each colour, and nothing that next/og cannot draw. */
export function Thumbnail({
  view,
  size,
}: {
  view: Pick<View, "city" | "materials">;
  size: number;
}): ReactNode {
  const { rows, cols } = sizeOf(view.city);
  const side = Math.max(rows, cols) * 10 + 2;
  const [left, top] = [(side - cols * 10) / 2, (side - rows * 10) / 2];
  const grounds = new Map<string, string>();
  const buildings = new Map<string, string>();
  view.city.forEach((lots, row) =>
    lots.forEach((hits, col) => {
      const material = Math.max(view.materials[row]![col]!, hits);
      const add = (paths: Map<string, string>, fill: string, shape: string): unknown =>
        paths.set(fill, `${paths.get(fill) ?? ""}M${left + col * 10} ${top + row * 10}${shape}`);
      add(grounds, groundOf(material, hits), "m.5 .5h9v9h-9z");
      if (hits > 0) add(buildings, COLOURS[material - 1]!, OUTLINES[material - 1]![hits - 1]!);
    }),
  );
  return (
    <svg width={size} height={size} viewBox={`0 0 ${side} ${side}`} aria-hidden>
      <rect
        x={left - 1}
        y={top - 1}
        width={cols * 10 + 2}
        height={rows * 10 + 2}
        rx={2}
        fill="#1b1a36"
      />
      {[...grounds, ...buildings].map(([fill, d]) => (
        <path key={fill} d={d} fill={fill} fillRule="evenodd" />
      ))}
    </svg>
  );
}
