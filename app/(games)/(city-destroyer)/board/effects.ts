// What flies over the city in a frame. The motions are in motion.css.
import type { Cell } from "@/lib/games/city-destroyer/rules/city";
import type { Ability } from "@/lib/games/city-destroyer/rules/names";
import type { StrikeTip } from "@/lib/games/city-destroyer/rules/schemas";
import type { Frame, MovingTip } from "./frames";
import type { Shape } from "./shapes";

export interface Sprite {
  shape: Shape;
  motion: "run" | "flash" | "blast" | "drop" | "erupt" | "spin" | "rise";
  cell: Cell;
  /** When it starts, in ms. */
  at: number;
  /** For a run or an eruption: how far it goes, in lots. */
  by?: Cell;
  /** Degrees clockwise. Shapes point to the right. */
  turn?: number;
}

const WIND_UP = 180;
const PER_LOT = 55;

function stepsTo({ from, axis, ability }: StrikeTip, [row, col]: Cell): number {
  const [down, right] = [Math.abs(row - from[0]), Math.abs(col - from[1])];
  if (ability === "bomb") return 2 * Math.max(down, right) + 1;
  return axis === "columns" ? down : right;
}

/** When the blow reaches a lot, in ms. */
export function landsAt(tip: MovingTip, cell: Cell): number {
  return WIND_UP + (tip.type === "strike" ? stepsTo(tip, cell) * PER_LOT : 0);
}

function between(from: Cell, to: Cell): Cell {
  return [to[0] - from[0], to[1] - from[1]];
}

function run(tip: StrikeTip, shape: Shape, at = 0): Sprite {
  const by = between(tip.from, tip.damage.at(-1)?.cell ?? tip.from);
  return { shape, motion: "run", cell: tip.from, at, by, turn: tip.axis === "columns" ? 90 : 0 };
}

function over(tip: MovingTip, cells: Cell[], shape: Shape, motion: Sprite["motion"]): Sprite[] {
  return cells.map((cell) => ({ shape, motion, cell, at: landsAt(tip, cell) - WIND_UP / 2 }));
}

const hitBy = (tip: MovingTip): Cell[] => tip.damage.map(({ cell }) => cell);

const LAVA: Cell[] = [
  [-0.9, -0.9],
  [-1.3, -0.3],
  [-1.2, 0.5],
  [-0.6, 1],
  [0.4, -1],
  [0.6, 0.9],
];

const EFFECTS: Record<Ability, (tip: StrikeTip, frame: Frame) => Sprite[]> = {
  lightning: (tip) =>
    hitBy(tip).map((cell, step, cells) => {
      const [down, right] = between(cells[step - 1] ?? [cell[0] - 1, cell[1]], cell);
      const turn = (Math.atan2(down, right) * 180) / Math.PI;
      return { shape: "arc", motion: "flash", cell, at: landsAt(tip, cell) - 80, turn };
    }),
  bomb: ({ from: cell }) => [
    { shape: "dynamite", motion: "drop", cell, at: 0 },
    { shape: "fireball", motion: "blast", cell, at: 240 },
    { shape: "ring", motion: "blast", cell, at: 340 },
  ],
  earthquake: (tip, { after }) => over(tip, after.struck, "dust", "rise"),
  volcano: (tip) => [
    run(tip, "flame"),
    { shape: "volcano", motion: "rise", cell: tip.from, at: 0 },
    ...LAVA.map((by, drop): Sprite => ({
      shape: "lava",
      motion: "erupt",
      cell: tip.from,
      at: 120 + drop * 35,
      by,
    })),
  ],
  thunder: (tip) => {
    const across = tip.axis === "columns" ? 1 : 0;
    const line = hitBy(tip).filter((cell) => cell[across] === tip.from[across]);
    return [...over(tip, line, "ring", "blast"), ...over(tip, line, "storm", "flash")];
  },
  "time-limit": (tip) => [
    run(tip, "claw"),
    { shape: "dial", motion: "flash", cell: tip.from, at: 150 },
    { shape: "hands", motion: "spin", cell: tip.from, at: 150 },
  ],
  double: (tip) => [run(tip, "ray"), run(tip, "ray", 300)],
  decay: (tip) => [run(tip, "slime"), ...over(tip, hitBy(tip), "fumes", "rise")],
};

export function spritesOf(frame: Frame): Sprite[] {
  const { tip } = frame;
  if (tip.type === "decay") return over(tip, hitBy(tip), "fumes", "rise");
  const fallen = tip.damage.filter(({ left }) => left === 0).map(({ cell }) => cell);
  return [
    ...fallen.map((cell): Sprite => ({
      shape: "dust",
      motion: "rise",
      cell,
      at: landsAt(tip, cell) + 60,
    })),
    ...hitBy(tip).map((cell): Sprite => ({
      shape: "chips",
      motion: "blast",
      cell,
      at: landsAt(tip, cell),
    })),
    ...(tip.ability ? EFFECTS[tip.ability](tip, frame) : [run(tip, "claw")]),
    ...(tip.heavy ? over(tip, hitBy(tip), "weight", "drop") : []),
  ];
}
