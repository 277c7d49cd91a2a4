// Parsing and checking a body holds the thread that answers requests, for longer the larger it is.
import { setTimeout } from "node:timers/promises";
import { config } from "../config";
import { invalidField, problem, type Problem } from "../problem";

/** Anything smaller costs no more than the rest of its request. */
const LARGE_BYTES = 16 * 1024;
const BYTES_A_SECOND = 512 * 1024;
const LONGEST_WAIT_MS = 10_000;
/** As many as the largest card game can have, and over twice those of the longest run. */
const MOST_PARTS = 131_072;

const [QUOTE, BACKSLASH, BRACKET, BRACE, COLON] = Buffer.from('"\\[{:');

/** When each sender may have its next large body read. */
const freeAt = new Map<string, number>();

/** Spaces out one sender's large bodies. The first never waits. */
export async function waitForTurn(sender: string, bytes: number): Promise<Problem | null> {
  if (bytes < LARGE_BYTES || !config().rateLimits) return null;
  const now = performance.now();
  for (const [other, time] of freeAt) if (time <= now) freeAt.delete(other);
  const wait = (freeAt.get(sender) ?? now) - now;
  if (wait > LONGEST_WAIT_MS) {
    const retryAfterSeconds = Math.ceil(wait / 1000);
    return problem("rate-limited", { retryAfterSeconds, values: { minutes: 1 } });
  }
  freeAt.set(sender, now + wait + (1000 * bytes) / BYTES_A_SECOND);
  if (wait > 0) await setTimeout(wait);
  return null;
}

/** Counts JSON's lists, objects and fields without making them, which is the slow part of parsing. */
export function refuseTooManyParts(json: Uint8Array): Problem | null {
  if (json.length <= MOST_PARTS) return null;
  let parts = 0;
  let inString = false;
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === QUOTE) inString = !inString;
    else if (inString) at += byte === BACKSLASH ? 1 : 0;
    else if ((byte === BRACKET || byte === BRACE || byte === COLON) && ++parts > MOST_PARTS)
      return invalidField("body", "too-many-parts", { most: MOST_PARTS });
  }
  return null;
}
