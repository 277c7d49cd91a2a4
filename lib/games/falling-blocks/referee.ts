// Starts runs, and scores each by replaying its log.
import { refuse, type Applied, type Context, type Outcome, type Refusal } from "../game";
import { DUEL_WINDOW_MS, ticksAllowed } from "./limits";
import { replayed, TICKS_A_SECOND, type Log } from "./run";
import type { Action, Result, State, Tip } from "./schemas";
import { visibleRows } from "./well";

type Seat = Tip["seat"];

/** The servers that take a run's start and its log may not agree on the time. */
const CLOCK_SLACK_MS = 1000;

export function isDuel({ runs }: State): boolean {
  return runs.length > 1;
}

export function toMove({ runs }: State): number[] {
  return runs.flatMap((run, seat) => (run ? [] : [seat]));
}

/** When a seat's log is due. Null unless it is in the middle of a duel's run. */
export function dueAt(state: State, seat: number): number | null {
  const startedAt = state.startedAt[seat] ?? null;
  return isDuel(state) && startedAt !== null && !state.runs[seat]
    ? startedAt + DUEL_WINDOW_MS + (state.postponedMs?.[seat] ?? 0)
    : null;
}

/** A run's start stays where it is, since its player may have played on through the outage. */
export function postpone(state: State, ms: number): State {
  const isRunning = (seat: number): boolean => dueAt(state, seat) !== null;
  if (ms === 0 || !toMove(state).some(isRunning)) return state;
  const postponedMs = state.runs.map((_, seat) => {
    const before = state.postponedMs?.[seat] ?? null;
    return isRunning(seat) ? (before ?? 0) + ms : before;
  });
  return { ...state, postponedMs };
}

export function outcome(state: State): Outcome | null {
  if (toMove(state).length > 0) return null;
  const [one, other] = state.runs as Result[];
  if (!other) return { winners: [], reason: "solo" };
  const lead = one!.score - other.score;
  return { winners: lead === 0 ? [] : [lead > 0 ? 0 : 1], reason: "score" };
}

export function apply(
  state: State,
  mover: number,
  action: Action,
  { now }: Context,
): Applied<State, Tip> | Refusal {
  if (!toMove(state).includes(mover)) return refuse("not-your-turn");
  const seat = mover as Seat;
  const startedAt = state.startedAt[seat] ?? null;
  if (action.type === "start") {
    if (startedAt !== null) return refuse("started-already");
    const started = { ...state, startedAt: state.startedAt.with(seat, now) };
    const tips: Tip[] = [{ type: "start", seat, pieceSeed: state.pieceSeed! }];
    return { ok: true, state: started, tips, final: true };
  }
  if (startedAt === null) return refuse("not-started");
  if (now >= (dueAt(state, seat) ?? Infinity)) return scored(state, seat, { score: 0, lines: 0 });
  if (action.type === "expire") return refuse("not-overdue");
  const fault = faultIn(action, ticksAllowed(isDuel(state)), now - startedAt);
  if (fault) return refuse(fault);
  const { score, lines, well } = replayed(state.pieceSeed!, action);
  return scored(state, seat, { score, lines }, visibleRows(well));
}

function faultIn({ inputs, ticks }: Log, mostTicks: number, passedMs: number): string | null {
  if (inputs.some(([tick], index) => tick > (inputs[index + 1]?.[0] ?? ticks)))
    return "out-of-order";
  if (ticks > mostTicks) return "too-long";
  return ticks * 1000 > (passedMs + CLOCK_SLACK_MS) * TICKS_A_SECOND ? "ahead-of-clock" : null;
}

/** A run without a well is one whose log came late. */
function scored(
  before: State,
  seat: Seat,
  result: Result,
  well: string[] | null = null,
): Applied<State, Tip> {
  const { runs, wells } = before;
  const state = { ...before, runs: runs.with(seat, result), wells: wells.with(seat, well) };
  return { ok: true, state, tips: [{ type: "result", seat, ...result, late: !well }], final: true };
}
