import type { Search } from "../../../engine/computer";
import type { Draw } from "../../../engine/dice";
import { shuffled } from "../../../engine/shuffle";
import type { Skill } from "./levels";
import { Lookahead } from "./lookahead";
import { lotOf, type Move, type Position } from "./position";
import { Solver } from "./solver";
import type { Steps } from "./workspace";

/** The lookahead soon has little to add to an ending, so the solver gets more of the steps. */
const SOLVER_STEPS = 4;

/** The lookahead ranks the moves, while the solver goes down that ranking in search of a win. */
export class Choice implements Search<Move> {
  private readonly moves: Move[];
  private readonly lookahead = new Lookahead();
  private readonly solver: Solver | null;
  private readonly steps: Steps<void>;
  /** The moves that lose, with the nodes that it took to show it. */
  private readonly refuted = new Map<Move, number>();
  private winning: Move | null = null;

  constructor(root: Position, { depth, solvesFrom, notices, entries }: Skill, draw: Draw) {
    this.solver = root.hitsLeft() <= solvesFrom ? new Solver(entries) : null;
    this.moves = noticed(root.moves(), this.solver ? Infinity : notices, draw);
    const ranking = this.lookahead.rank(root, this.moves, depth);
    this.steps = this.solver ? interleaved(ranking, this.solve(root, this.solver)) : ranking;
  }

  step(): number {
    const before = this.nodes();
    return this.steps.next().done ? 0 : Math.max(1, this.nodes() - before);
  }

  /** If every move loses, it is the one whose answer was hardest to find. */
  best(): Move {
    return this.winning ?? this.hope() ?? [...this.refuted].sort((a, b) => b[1] - a[1])[0]![0];
  }

  private hope(): Move | undefined {
    return this.moves.find((move) => !this.refuted.has(move));
  }

  private nodes(): number {
    return this.lookahead.nodes + (this.solver?.nodes ?? 0);
  }

  private *solve(root: Position, solver: Solver): Steps<void> {
    for (let move = this.hope(); move !== undefined && this.winning === null; move = this.hope()) {
      const before = solver.nodes;
      if (yield* solver.wins(root, move)) this.winning = move;
      else this.refuted.set(move, solver.nodes - before);
    }
  }
}

/** The moves on so many `buildings`, in an order of chance. An ability hides no plain strike. */
function noticed(moves: Move[], buildings: number, draw: Draw): Move[] {
  const mixed = shuffled(moves, draw);
  const lots = [...new Set(mixed.map(lotOf))].slice(0, buildings);
  return mixed.filter((move) => lots.includes(lotOf(move)));
}

function* interleaved(ranking: Steps<void>, solving: Steps<void>): Steps<void> {
  for (let step = 0; ; step++) {
    if (step % SOLVER_STEPS === 0 && !ranking.next().done) yield;
    if (solving.next().done) return;
    yield;
  }
}
