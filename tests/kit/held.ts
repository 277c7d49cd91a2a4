import { setTimeout } from "node:timers/promises";

/** Longer than any watch rests, so a request that is still open by then is being held. */
const SETTLE_MS = 1200;

/** A poll that the site is holding. `answer` comes when it ends. */
export async function heldPoll(caller, path) {
  const etag = (await caller.get(path)).headers.get("etag");
  const answer = caller.get(path, { "If-None-Match": etag, Prefer: "wait=25" });
  const early = await Promise.race([answer, setTimeout(SETTLE_MS)]);
  if (early) throw new Error(`${path} was not held: ${early.status} ${early.text}`);
  return { answer };
}
