import { readdirSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { rulesOf } from "@/lib/games/registry";
import { sayIn } from "@/lib/service/texts/catalogue";
import { checkRecord } from "@/lib/service/records/read";
import { verifyRecord } from "@/lib/service/records/verify";
import { describeVerdict } from "@/lib/service/records/words";
import { anyGamePlan, chooseAction } from "../kit/play/generators";
import { replay } from "../kit/play/replay";
import { alterDrop, passedRecord, playedRecord, recordPath, storedRecord } from "../kit/records";

const FILES = readdirSync(recordPath("")).filter((file) => file.endsWith(".json"));

function told(json) {
  const { record } = checkRecord(json);
  const names = record.players.map(({ username }) => username);
  const verdict = verifyRecord(record);
  return { ...verdict, ...describeVerdict({ say: sayIn("en"), names }, record, verdict) };
}

const anyRecord = anyGamePlan.map(({ settings, seed, choices }) =>
  playedRecord({
    ...{ settings, seed },
    choose: (state, index) => index < choices.length && chooseAction(state, choices[index]),
  }),
);

test.each(FILES)("%s replays from its seed to the stored state and outcome", (file) => {
  const record = storedRecord(file);
  const state = rulesOf(record.kind).load(record.state, record.rulesVersion);
  expect(replay(record)).toEqual({ state, outcome: record.outcome });
});

test("the records cover every way in which players end a game", () => {
  const reasons = new Set(FILES.map((file) => storedRecord(file).outcome.reason));
  expect(reasons).toEqual(
    new Set([
      "rectangle",
      "full-board",
      "demolition",
      "solo",
      "score",
      "points",
      "cards",
      "resignation",
      "agreement",
    ]),
  );
});

test("any game verifies, and with any one draw altered it fails at that step", () => {
  const property = fc.property(anyRecord, fc.nat(), (record, choice) => {
    expect(told(record).status).toBe("verified");
    const draws = record.events.flatMap(({ version, tips }) =>
      tips.flatMap((tip) => {
        const move = tip.type === "drop" ? tip : tip.type === "shuffle" && tip.moves[0];
        return move ? { version, move } : [];
      }),
    );
    fc.pre(draws.length > 0);
    const { version, move } = draws[choice % draws.length];
    move.to = [move.to[0], move.to[1] + 1];
    expect(told(record)).toMatchObject({ cause: { code: "tip" }, place: { step: version } });
  });
  fc.assert(property, { seed: 7, numRuns: 40 });
});

test("an altered drop is told with its turn, its player and both cells", () => {
  const record = passedRecord(6);
  const { was, is } = alterDrop(record, 4);
  expect(told(record)).toMatchObject({
    replayed: { steps: 3, state: { turn: 3 } },
    text: `Step 4, in turn 4 (Bob): the record says that a block for Bob falls to ${is}, but by the rules and the dice a block for Bob falls to ${was}.`,
  });
});

test("an altered shuffle is told by the first block that goes elsewhere", () => {
  const record = storedRecord("agreed-draw.json");
  record.events[5].tips[1].moves[2].to = [2, 1];
  expect(told(record).text).toBe(
    "Step 6, in turn 4 (player-two): the record says that the block on D5 moves to B3, but by the rules and the dice the block on D5 moves to A4.",
  );
});

// In the record below, steps 2 to 6 end turns 1 to 5, and in step 7 Bob resigns.
test.each([
  ["another seed", (r) => (r.fairness.seed = "1".repeat(64)), /^The seed does not match/],
  ["a seed that is no number", (r) => (r.fairness.seed = "xyz"), /^The seed does not match/],
  ["no seed", (r) => (r.fairness.seed = null), /lacks the seed/],
  ["another nonce", (r) => (r.fairness.nonce = "another"), /^Step \d, .* falls to/],
  ["no steps", (r) => (r.events = []), /^Step 1, .* does not begin with the start/],
  ["another first mover", (r) => (r.settings.first = 1), /goes to Ann, but .* goes to Bob/],
  ["a missing step", (r) => r.events.splice(2, 1), /^Step 3, in turn 2 \(Bob\): .* has step 4/],
  ["steps out of order", (r) => r.events.push(...r.events.splice(3, 1)), /^Step 4, .* has step 5/],
  [
    "a second start",
    (r) => (r.events[2].action = { type: "start-game" }),
    /^Step 3, .* second time/,
  ],
  ["the wrong player", (r) => (r.events[1].seat = 1), /has Bob playing, but Ann was to move/],
  ["a seat that is not there", (r) => (r.events[1].seat = 5), /has nobody playing/],
  [
    "a move that the rules refuse",
    (r) => (r.events[1].action = { type: "shuffle-board" }),
    /^Step 2, in turn 1 \(Ann\): the rules refuse .* not one of yours/,
  ],
  ["a tip too few", (r) => r.events[1].tips.pop(), /says that nothing more happens, but/],
  ["a tip too many", (r) => r.events[1].tips.push({ type: "draw" }), /is drawn, but .* nothing/],
  ["another block", (r) => (r.events[1].tips[1].id = 9), /"id":9.*, but .*"id":2/],
  ["a resignation by nobody", (r) => (r.events[6].seat = null), /^Step 7, .* cannot have happened/],
  [
    "a step after the end",
    (r) => r.events.push({ ...r.events[5], version: 8 }),
    /^Step 8, .* already over/,
  ],
  ["no last step", (r) => r.events.pop(), /steps stop before the end/],
  [
    "another winner",
    (r) => (r.outcome.winners = [1]),
    /as a win for Bob by resignation, but .* a win for Ann by resignation/,
  ],
  ["no outcome", (r) => (r.outcome = null), /as still open, but/],
  ["another final position", (r) => (r.state.board[0][0] = 1), /final position is not/],
])("a record with %s does not fit, and is told why", (_, change, words) => {
  const record = passedRecord(6);
  change(record);
  expect(told(record)).toMatchObject({ status: "misfit", text: expect.stringMatching(words) });
});

test("only the mover can lose on time, to a clock or to the other's claim", () => {
  function timedOut(seat, winners, more = {}) {
    const record = passedRecord(6);
    Object.assign(record.events.at(-1), { seat, action: { type: "time-out" } });
    return told({ ...record, outcome: { winners, reason: "timeout" }, ...more });
  }
  expect(timedOut(null, [0]).text).toContain("The result is a win for player 1 on time.");
  expect(timedOut(0, [0]).status).toBe("verified");
  expect(timedOut(1, [0]).cause.code).toBe("ending");
  expect(timedOut(null, [1]).cause.code).toBe("outcome");
  expect(timedOut(null, [0], { clock: null }).cause.code).toBe("ending");
});

test("the verdict names the winner by seat, and does not vouch for the names", () => {
  const record = passedRecord(6);
  const [ann, bob] = record.players;
  [ann.username, bob.username] = [bob.username, ann.username];
  const { status, text } = told(record);
  expect(status).toBe("verified");
  expect(text).toMatch(
    /a win for player 1 by resignation\. Names cannot be verified.*player 1 “Bob”/,
  );
});

test("a running game's record cannot be verified yet", () => {
  expect(told(passedRecord(6, { running: true })).title).toBe("It cannot be verified yet");
});
