// The one simulation, which the browser, the server and the replay all run. It is all in integers.
import { dealer, type Shape } from "./pieces";
import {
  fits,
  isFull,
  landed,
  newPiece,
  overflows,
  wellOf,
  withoutFullRows,
  withPiece,
  type Piece,
  type Well,
} from "./well";

export const TICKS_A_SECOND = 60;

export const INPUTS = ["left", "right", "down", "rotate", "drop"] as const;
export type Input = (typeof INPUTS)[number];

/** An input with the tick `n` comes after `n` steps, and before the next. */
export interface Log {
  inputs: [tick: number, input: Input][];
  ticks: number;
}

export const EMPTY_LOG: Log = { inputs: [], ticks: 0 };

/** What a screen may want to show or sound. `well` is as it was before its full rows vanished. */
export type RunEvent =
  | { type: "move" | "rotate" }
  | { type: "lock"; piece: Piece; dropped: number; well: Well; rows: number; gained: number };

const ROW_SCORES = [0, 100, 300, 500, 800];
const ROWS_A_LEVEL = 10;

export function levelAt(lines: number): number {
  return 1 + Math.floor(lines / ROWS_A_LEVEL);
}

export function ticksToFall(level: number): number {
  return Math.max(3, 53 - 5 * level);
}

export class Run {
  piece: Piece;
  next: Shape;
  score = 0;
  lines = 0;
  tick = 0;
  lost = false;
  onEvent?: (event: RunEvent) => void;
  private lastFall = 0;

  constructor(
    private readonly deal: () => Shape,
    public well: Well = wellOf(),
  ) {
    this.piece = newPiece(deal());
    this.next = deal();
  }

  /** Lets time pass until `tick`, or until the run is lost. */
  advanceTo(tick: number): void {
    while (!this.lost && this.tick < tick) {
      const fallsAt = this.lastFall + ticksToFall(levelAt(this.lines));
      this.tick = Math.min(tick, fallsAt);
      if (this.tick === fallsAt && !this.fall()) this.lock(0);
    }
  }

  /** Says whether it did anything. */
  press(input: Input): boolean {
    if (this.lost) return false;
    const { shape, turns, row, col } = this.piece;
    switch (input) {
      case "left":
      case "right":
        return this.shift({ col: input === "left" ? col - 1 : col + 1 }, "move");
      case "rotate":
        return shape !== "O" && this.shift({ turns: (turns + 1) % 4 }, "rotate");
      case "down":
        if (!this.fall()) return false;
        this.score += 1;
        return true;
      case "drop":
        this.piece = landed(this.well, this.piece);
        this.score += 2 * (this.piece.row - row);
        this.lock(this.piece.row - row);
        return true;
    }
  }

  private shift(change: Partial<Piece>, type?: "move" | "rotate"): boolean {
    const moved = { ...this.piece, ...change };
    if (!fits(this.well, moved)) return false;
    this.piece = moved;
    if (type) this.onEvent?.({ type });
    return true;
  }

  private fall(): boolean {
    const fell = this.shift({ row: this.piece.row + 1 });
    if (fell) this.lastFall = this.tick;
    return fell;
  }

  private lock(dropped: number): void {
    const { piece } = this;
    const well = withPiece(this.well, piece);
    const rows = well.filter(isFull).length;
    const gained = ROW_SCORES[rows]! * levelAt(this.lines);
    this.score += gained;
    this.lines += rows;
    this.well = rows > 0 ? withoutFullRows(well) : well;
    this.piece = newPiece(this.next);
    this.next = this.deal();
    this.lastFall = this.tick;
    this.lost = overflows(this.well) || !fits(this.well, this.piece);
    this.onEvent?.({ type: "lock", piece, dropped, well, rows, gained });
  }
}

/** Plays a log back, as far as it is asked to at a time. */
export class Playback {
  readonly run: Run;
  private played = 0;

  constructor(
    pieceSeed: number,
    private readonly log: Log,
  ) {
    this.run = new Run(dealer(pieceSeed));
  }

  advanceTo(wanted: number): Run {
    const { run, log } = this;
    const end = Math.min(wanted, log.ticks);
    for (let entry; (entry = log.inputs[this.played]) && entry[0] <= end; this.played++) {
      run.advanceTo(entry[0]);
      run.press(entry[1]);
    }
    run.advanceTo(end);
    return run;
  }
}

export function replayed(pieceSeed: number, log: Log): Run {
  return new Playback(pieceSeed, log).advanceTo(log.ticks);
}
