import { createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { commitmentTo, evenDraw, fairDice } from "@/lib/engine/dice";
import { expectEven } from "../kit/play/evenness";

const SEED = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";
const WORD = 2 ** 32;
const firstWords = (draw) => [draw(WORD), draw(WORD), draw(WORD)];

test("the commitment is the SHA-256 of the seed's 32 bytes", () => {
  // From: head -c 32 /dev/zero | sha256sum
  expect(commitmentTo("0".repeat(64))).toBe(
    "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925",
  );
});

test("the draws of a known seed never change", () => {
  // From Python's hmac module, over ["abc",1,"drop",0] and the next two counters.
  expect(firstWords(fairDice(SEED, "abc")(1, "drop"))).toEqual([
    3666356678, 3005505562, 3632861693,
  ]);
});

test.each(["", "abc", 'ü "quoted" 🎲'])(
  "a draw is an HMAC of the seed over the nonce %j, the turn, the event and a counter",
  (nonce) => {
    const expected = [0, 1, 2].map((counter) =>
      createHmac("sha256", Buffer.from(SEED, "hex"))
        .update(JSON.stringify([nonce, 12, "shuffle-row", counter]))
        .digest()
        .readUInt32BE(0),
    );
    expect(firstWords(fairDice(SEED, nonce)(12, "shuffle-row"))).toEqual(expected);
  },
);

test("asking again gives the same draws, whatever was drawn in between", () => {
  const dice = fairDice(SEED, "abc");
  const first = firstWords(dice(3, "drop"));
  firstWords(dice(3, "shuffle-board"));
  expect(firstWords(dice(3, "drop"))).toEqual(first);
});

test("a nonce cannot borrow digits from the turn", () => {
  expect(fairDice(SEED, "a1")(1, "drop")(WORD)).not.toBe(fairDice(SEED, "a")(11, "drop")(WORD));
});

test("the words that would favour low numbers are discarded, and no others", () => {
  // 2³² leaves 4 when divided by 7, so the top four words are one incomplete round.
  const words = [WORD - 1, WORD - 4, WORD - 5, 9];
  const draw = evenDraw(() => words.shift());
  expect([draw(7), draw(7)]).toEqual([6, 2]);
});

test("there is no modulo bias even where it would double the lowest third", () => {
  const draw = fairDice(SEED, "")(1, "drop");
  expectEven(3, () => Math.floor(draw(3 * 2 ** 30) / 2 ** 30));
});
