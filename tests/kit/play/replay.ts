import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { checkRecord } from "@/lib/service/records/read";
import { verifyRecord } from "@/lib/service/records/verify";

/** By Node's own hash, so that it owes nothing to the code under test. */
export function sha256OfSeed(seed) {
  return createHash("sha256").update(Buffer.from(seed, "hex")).digest("hex");
}

/** The state and outcome that a finished game's record plays out to. It throws unless it verifies. */
export function replay(json) {
  const read = checkRecord(json);
  assert.ok(read.ok, JSON.stringify(read));
  const { status, cause, place, replayed } = verifyRecord(read.record);
  assert.equal(status, "verified", JSON.stringify({ status, cause, place }));
  assert.equal(sha256OfSeed(json.fairness.seed), json.fairness.commitment);
  return { state: replayed.state, outcome: replayed.outcome };
}
