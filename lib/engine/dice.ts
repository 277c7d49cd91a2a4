import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

/** Draws a whole number from 0 to `bound - 1`, each equally likely. */
export type Draw = (bound: number) => number;

/** The draws of one named event in one turn. Asking twice gives the same draws again. */
export type Dice = (turn: number, event: string) => Draw;

const WORD_RANGE = 2 ** 32;

/** The hash of a seed, published before the game so that the seed cannot be changed later. */
export function commitmentTo(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

/** Records are checked against this, so it must never change. See docs/architecture.md. */
export function fairDice(seed: string, nonce: string): Dice {
  // Keying is half of the work, so it is done once and copied.
  let keyed: ReturnType<typeof hmac.create> | undefined;
  return (turn, event) => {
    let counter = 0;
    return evenDraw(() => {
      const message = utf8ToBytes(JSON.stringify([nonce, turn, event, counter++]));
      keyed ??= hmac.create(sha256, hexToBytes(seed));
      const digest = keyed.clone().update(message).digest();
      return new DataView(digest.buffer, digest.byteOffset).getUint32(0);
    });
  };
}

/** Turns 32-bit words into draws, discarding the few words that would favour low numbers. */
export function evenDraw(nextWord: () => number): Draw {
  return (bound) => {
    const limit = WORD_RANGE - (WORD_RANGE % bound);
    let word = nextWord();
    while (word >= limit) word = nextWord();
    return word % bound;
  };
}
