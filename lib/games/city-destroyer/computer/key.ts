// Names a position by 64 bits, so that positions with the same outcome often get the same name.
import { stir } from "../../../engine/stir";
import { MOST_LINES } from "../rules/state";
import { hitsAt, LOTS, lowestBit } from "./bits";
import { COLUMNS } from "./ground";
import type { Position } from "./position";

export type Key = [number, number];

/** A random word for each half of a key, each strength of building, and each lot. */
const WORDS = Int32Array.from({ length: 2 << 10 }, (_, index) => stir(stir(1, index), 1));
const SECOND_HALF = 1 << 10;

const unvisited = new Int32Array(MOST_LINES + 1);
const district = new Int32Array(MOST_LINES ** 2);

/** Writes the key into `key`. Only a position that is lost for its mover has the key [0, 0]. */
export function writeKey(position: Position, key: Key): void {
  const { isEnding, usesLeft, abilities } = position;
  if (isEnding || usesLeft[0] + usesLeft[1] === 0) return writeCanonical(position, key);
  const { rows, decaying, cooldowns, limited, mover, extraMove, width } = position;
  let state = (width << 2) | (mover << 1) | Number(extraMove);
  for (let player = 0; player < abilities.length; player++)
    state = (state << 7) | (cooldowns[player]! << 5) | (limited[player]! << 3) | usesLeft[player]!;
  for (let half = 0; half < 2; half++) {
    let hash = stir(WORDS[half]!, state);
    for (let row = 0; row < position.height; row++)
      hash = stir(stir(hash, rows[row]!), decaying[row]!);
    key[half] = hash | 0;
  }
}

/**
 * Plain strikes never cross an empty lot, so the city is a sum of districts, wherever they lie. A
 * district cancels its reflection in the diagonal, since each move in one is answered in the other.
 */
function writeCanonical(position: Position, key: Key): void {
  const { rows, height } = position;
  for (let row = 0; row <= MOST_LINES; row++) unvisited[row] = rows[row]! & LOTS;
  let [sumA, sumB, evenA, evenB] = [0, 0, 0, 0];
  for (let top = 0; top < height; top++) {
    while (unvisited[top] !== 0) {
      const size = gather(top, lowestBit(unvisited[top]!));
      let left = MOST_LINES;
      for (let index = 0; index < size; index++) left = Math.min(left, district[index]! & 15);
      let [a, b, turnedA, turnedB] = [0, 0, 0, 0];
      for (let index = 0; index < size; index++) {
        const row = district[index]! >> 4;
        const col = district[index]! & 15;
        // A lone building is only an odd or an even number of moves.
        const hits = hitsAt(rows[row]!, col) & (size === 1 ? 1 : 3);
        if (hits === 0) break;
        const lot = (hits << 8) | ((row - top) << 4) | (col - left);
        const turned = (hits << 8) | ((col - left) << 4) | (row - top);
        a ^= WORDS[lot]!;
        b ^= WORDS[lot + SECOND_HALF]!;
        turnedA ^= WORDS[turned]!;
        turnedB ^= WORDS[turned + SECOND_HALF]!;
      }
      if (a !== turnedA || b !== turnedB) {
        sumA = (sumA + stir(a, b) - stir(turnedA, turnedB)) | 0;
        sumB = (sumB + stir(stir(b, 1), a) - stir(stir(turnedB, 1), turnedA)) | 0;
      } else if (a !== 0 || b !== 0) {
        // Its own reflection, so two of them cancel.
        evenA ^= stir(a, b);
        evenB ^= stir(stir(b, 1), a);
      }
    }
  }
  const sign = position.mover === COLUMNS ? 1 : -1;
  key[0] = (sign * sumA + evenA) | 0;
  key[1] = (sign * sumB + evenB) | 0;
}

/** Lists in `district` the buildings that are joined to this one, and returns how many. */
function gather(row: number, col: number): number {
  let size = visit(row, col, 0);
  for (let index = 0; index < size; index++) {
    row = district[index]! >> 4;
    col = district[index]! & 15;
    size = visit(row + 1, col, visit(row, col + 1, size));
    if (row > 0) size = visit(row - 1, col, size);
    if (col > 0) size = visit(row, col - 1, size);
  }
  return size;
}

function visit(row: number, col: number, size: number): number {
  if ((unvisited[row]! & (1 << col)) === 0) return size;
  unvisited[row]! ^= 1 << col;
  district[size] = (row << 4) | col;
  return size + 1;
}
