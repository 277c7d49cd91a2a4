import type { CSSProperties, ReactNode } from "react";
import type { Cell } from "@/lib/games/city-destroyer/rules/city";
import type { StrikeTip } from "@/lib/games/city-destroyer/rules/schemas";
import { spritesOf } from "./effects";
import type { Frame } from "./frames";
import { SHAPES } from "./shapes";

/** Custom properties, for the style sheets. */
export function variables(values: Record<string, number>): CSSProperties {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [`--${name}`, value]));
}

export function Effects({ frame }: { frame: Frame }): ReactNode {
  return spritesOf(frame).map(
    ({ shape, motion, cell: [row, col], at, by = [0, 0], turn = 0 }, index) => (
      <div
        key={`${frame.key} ${index}`}
        className="city-sprite"
        data-shape={shape}
        data-motion={motion}
        style={variables({ row, col, at, down: by[0], right: by[1] })}
      >
        <svg viewBox="-50 -50 100 100">
          <g transform={`rotate(${turn})`}>
            {SHAPES[shape].map(([d, fill]) => (
              <path key={d} d={d} fill={fill} />
            ))}
          </g>
        </svg>
      </div>
    ),
  );
}

const middleOf = ([row, col]: Cell): [number, number] => [col * 100 + 50, row * 100 + 50];

/** The lots that a strike runs through, in order. A bomb runs nowhere. */
function courseOf({ ability, axis, from, damage }: StrikeTip): Cell[] {
  const cells = damage.map(({ cell }) => cell);
  const across = axis === "columns" ? 1 : 0;
  if (ability === "bomb") return [];
  return ability === "lightning" ? cells : cells.filter((cell) => cell[across] === from[across]);
}

/** Arrowheads along the strike, or the seam at which an earthquake puts in its line. */
export function Course({
  aim,
  rows,
  cols,
}: {
  aim: StrikeTip;
  rows: number;
  cols: number;
}): ReactNode {
  const down = aim.axis === "columns";
  const [x, y] = middleOf(aim.from);
  const course = courseOf(aim).map(middleOf);
  return (
    <svg className="city-course" viewBox={`0 0 ${cols * 100} ${rows * 100}`}>
      {aim.ability === "earthquake" && (
        <g
          data-seam
          transform={down ? `translate(${x - 50} 0) rotate(90)` : `translate(0 ${y - 50})`}
        >
          <rect y={-8} width={(down ? rows : cols) * 100} height={16} rx={8} />
          {Array.from({ length: down ? rows : cols }, (_, lot) => (
            <path key={lot} d={`M${lot * 100 + 50} -24l20 24 -20 24 -20 -24Z`} />
          ))}
        </g>
      )}
      {course.map(([toX, toY], step) => {
        const [fromX, fromY] = course[step - 1] ?? (down ? [toX, toY - 84] : [toX - 84, toY]);
        const turn = Math.round((Math.atan2(toY - fromY, toX - fromX) * 180) / Math.PI);
        const place = `translate(${(fromX + toX) / 2} ${(fromY + toY) / 2}) rotate(${turn})`;
        return <path key={step} d="M-6 -17L18 0 -6 17 -1 0Z" transform={place} />;
      })}
    </svg>
  );
}
