import { evenDraw } from "../../../engine/dice";
import { shuffled } from "../../../engine/shuffle";

export const SHAPES = ["O", "I", "L", "J", "T", "S", "Z"] as const;
export type Shape = (typeof SHAPES)[number];

/** Rows down and columns right. */
export type Offset = readonly [number, number];

/** As each appears. The star is its centre cell, about which it rotates. */
const DRAWINGS: Record<Shape, string[]> = {
  O: [" *# ", " ## "],
  I: ["#*##"],
  L: ["#*#", "#  "],
  J: ["#*#", "  #"],
  T: ["#*#", " # "],
  S: [" *#", "## "],
  Z: ["#* ", " ##"],
};

function rotationsOf(shape: Shape): Offset[][] {
  const flat = DRAWINGS[shape].flatMap((line, row) =>
    Array.from(line).flatMap((mark, col): Offset[] => (mark === " " ? [] : [[row, col - 1]])),
  );
  const turned = (cells: Offset[]): Offset[] =>
    shape === "O" ? cells : cells.map(([row, col]) => [col, 0 - row]);
  return [flat, turned(flat), turned(turned(flat)), turned(turned(turned(flat)))];
}

/** Each shape's cells around its centre, after 0 to 3 turns clockwise. */
export const ROTATIONS = Object.fromEntries(
  SHAPES.map((shape) => [shape, rotationsOf(shape)]),
) as Record<Shape, Offset[][]>;

/** Deals the pieces of a 32-bit seed, in shuffled bags. Stored runs need this never to change. */
export function dealer(seed: number): () => Shape {
  let counter = seed;
  // A counter, scrambled by the finaliser of MurmurHash3.
  const draw = evenDraw(() => {
    let word = (counter = (counter + 0x9e3779b9) >>> 0);
    word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
    word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
    return (word ^ (word >>> 16)) >>> 0;
  });
  let bag: Shape[] = [];
  return () => {
    if (bag.length === 0) bag = shuffled(SHAPES, draw);
    return bag.shift()!;
  };
}
