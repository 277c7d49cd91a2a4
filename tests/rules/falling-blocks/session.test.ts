import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fallingBlocks as rules } from "@/lib/games/falling-blocks";
import { MOST_TICKS } from "@/lib/games/falling-blocks/rules/limits";
import { INPUTS, Playback, replayed } from "@/lib/games/falling-blocks/rules/run";
import { Session } from "@/lib/games/falling-blocks/rules/session";
import { visibleRows } from "@/lib/games/falling-blocks/rules/well";
import { finish, placing, playedRun } from "../../kit/play/blocks";

const RATES = [30, 60, 144];
const SEEDED = { seed: 1, numRuns: 25 };
const seeds = fc.nat(2 ** 32 - 1);

const resultOf = ({ score, lines, well }) => ({ score, lines, well: visibleRows(well) });

function onTheServer(pieceSeed, log) {
  const state = { pieceSeed, startedAt: [0], runs: [null], wells: [null] };
  const action = rules.schemas.action.parse(JSON.parse(JSON.stringify(finish(log))));
  const { runs, wells } = rules.apply(state, 0, action, { now: 1e9 }).state;
  return { ...runs[0], well: wells[0] };
}

function shownAt(rate, pieceSeed, log) {
  const playback = new Playback(pieceSeed, log);
  for (let frame = 0; ((frame - 1) * 60) / rate < log.ticks; frame++)
    playback.advanceTo(Math.floor((frame * 60) / rate));
  return resultOf(playback.run);
}

/** Waits some milliseconds, and then does something with the keys. Most pieces are placed well. */
const gestures = fc.array(
  fc.record({
    wait: fc.nat(400),
    does: fc.constantFrom("place", "place", "place", "place", "hold", "release", "pause"),
    input: fc.constantFrom(...INPUTS),
  }),
  { minLength: 40, maxLength: 80 },
);

function playedAt(rate, pieceSeed, script) {
  const session = new Session(pieceSeed, MOST_TICKS);
  let [frame, time] = [0, 0];
  for (const { wait, does, input } of script) {
    for (time += wait; (frame * 1000) / rate <= time; frame++) session.frame((frame * 1000) / rate);
    if (does === "place") for (const each of placing(session.run)) session.tap(each);
    else session[does](input);
  }
  return session;
}

test("one log gives one result at 30, 60 and 144 frames a second, and on the server", () => {
  let rowsCleared = 0;
  fc.assert(
    fc.property(seeds, gestures, fc.constantFrom(...RATES), (seed, script, rate) => {
      const { run, log } = playedAt(rate, seed, script);
      rowsCleared += run.lines;
      expect(onTheServer(seed, log)).toEqual(resultOf(run));
      for (const other of RATES) expect(shownAt(other, seed, log)).toEqual(resultOf(run));
    }),
    SEEDED,
  );
  expect(rowsCleared).toBeGreaterThan(50);
});

test.each(RATES)("ten seconds are 600 ticks at %i frames a second", (rate) => {
  const session = new Session(1, MOST_TICKS);
  for (let frame = 0; frame <= 10 * rate; frame++) session.frame((frame * 1000) / rate);
  session.frame(10_001);
  expect([session.run.tick, session.run.piece.row]).toEqual([600, 12]);
});

test("a saved log resumes where it stopped", () => {
  const { log } = playedRun(5, 20, 30);
  const session = new Session(5, MOST_TICKS, log);
  session.tap("drop");
  expect(session.log.inputs).toEqual([...log.inputs, [600, "drop"]]);
  expect(resultOf(session.run)).toEqual(resultOf(replayed(5, session.log)));
});

describe("time", () => {
  function started(mostTicks = MOST_TICKS) {
    const session = new Session(1, mostTicks);
    let now = 0;
    session.frame(now);
    const pass = (ticks) => {
      for (let tick = 0; tick < ticks; tick++) session.frame((now += 16.667));
    };
    return { session, pass, logged: () => session.log.inputs.join(" ") };
  }

  test("repeats a held key at the chosen delay and rate", () => {
    const { session, pass, logged } = started();
    session.setRepeat({ delay: 6, interval: 3 });
    session.hold("left");
    pass(9);
    session.release("left");
    pass(9);
    expect(logged()).toBe("0,left 6,left 9,left");
  });

  test("does not cancel a held direction for a tap of the other", () => {
    const { session, pass, logged } = started();
    session.hold("left");
    pass(10);
    session.hold("right");
    pass(3);
    session.release("right");
    pass(1);
    expect(logged()).toBe("0,left 10,left 10,right 14,left");
  });

  test("stands still in a pause, and skips little in a stall", () => {
    const { session } = started();
    session.pause();
    session.frame(60_000);
    expect(session.run.tick).toBe(0);
    session.frame(120_000);
    expect(session.run.tick).toBe(15);
  });

  test("ends a run at its last tick", () => {
    const { session, pass } = started(30);
    pass(40);
    session.tap("drop");
    expect([session.isOver, session.log]).toEqual([true, { inputs: [], ticks: 30 }]);
  });
});
