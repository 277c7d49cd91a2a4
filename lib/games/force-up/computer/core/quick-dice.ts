import type { Draw } from "../../../../engine/dice";
import { stir } from "../../../../engine/stir";

export interface Chance {
  draw: Draw;
}

/** Cheap dice for imagined games. They have nothing to do with a real game's. */
export class QuickDice implements Chance {
  /** As a fraction of 2³², this is the next draw, so a search can spread its samples evenly. */
  next: number;

  constructor(seed: number) {
    this.next = stir(seed, 1);
  }

  draw(bound: number): number {
    const drawn = ((this.next >>> 0) * (bound / 2 ** 32)) | 0;
    this.next = stir(this.next, 0x3c6ef372);
    return drawn;
  }
}
