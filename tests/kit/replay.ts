import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { fairDice } from "@/lib/games/dice";
import { rulesOf } from "@/lib/games/registry";

export function sha256OfSeed(seed) {
  return createHash("sha256").update(Buffer.from(seed, "hex")).digest("hex");
}

/**
 * Plays a finished game's record again from its seed and nonce, and returns the state and the
 * outcome that this gives. It throws where the record's commitment or tips tell another story.
 */
export function replay({ kind, settings, players, fairness, events }) {
  assert.equal(
    sha256OfSeed(fairness.seed),
    fairness.commitment,
    "the seed is not the promised one",
  );
  const rules = rulesOf(kind);
  const dice = fairDice(fairness.seed, fairness.nonce);
  const choices = players.map((player) => player.seat);
  let state;
  let outcome = null;
  for (const [index, { version, seat, action, tips, at }] of events.entries()) {
    assert.equal(version, index + 1, "an event is missing");
    assert.equal(outcome, null, "an event follows the end");
    if (action.type === "resign") {
      outcome = { winners: [1 - seat], reason: "resignation" };
    } else if (action.type === "agree-draw") {
      outcome = { winners: [], reason: "agreement" };
    } else {
      const context = { dice, now: Date.parse(at) };
      const step =
        action.type === "start-game"
          ? rules.start(settings, choices, context)
          : rules.apply(state, seat, action, context);
      assert.deepEqual(step.tips, tips, `event ${version} plays out differently`);
      state = step.state;
      outcome = rules.outcome(state);
    }
  }
  return { state, outcome };
}
