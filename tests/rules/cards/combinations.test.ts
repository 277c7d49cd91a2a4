import { expect, test } from "vitest";
import { RANKS } from "@/lib/games/cards/rules/cards";
import { isMeld, isRun, selections } from "@/lib/games/cards/rules/combinations";
import { cards } from "../../kit/play/cards";

const [LOW, HIGH] = ["low", "high"].map((aces) => ({ ranks: RANKS, aces }));

test.each([
  ["7S 7H 7D", true],
  ["AS AH AD AC", true],
  ["7S 7S 7H", true],
  ["7S JOKER 7D", true],
  ["KS JOKER JOKER", true],
  ["JOKER JOKER JOKER", false],
  ["7S 7H", false],
  ["7S 7H 8D", false],
  ["JS JH ?", false],
])("%s is a meld: %s", (text, expected) => {
  expect(isMeld(cards(text))).toBe(expected);
});

test.each([
  ["9H 10H JH", true, true],
  ["5S 3S 6S 4S", true, true],
  ["AS 2S 3S", true, false],
  ["QS KS AS", false, true],
  ["KS AS 2S", false, false],
  ["4S JOKER 6S", true, true],
  ["QS KS JOKER", true, true],
  ["AS JOKER JOKER 4S", true, false],
  ["JS JOKER JOKER AS", false, true],
  ["4S JOKER 7S", false, false],
  ["4S 4S 5S", false, false],
  ["4S 5H 6S", false, false],
  ["4S 5S", false, false],
  ["JOKER JOKER JOKER", false, false],
  [`${RANKS.map((rank) => `${rank}S`).join(" ")} JOKER`, false, false],
])("%s is a run with aces low: %s, and with aces high: %s", (text, low, high) => {
  expect([isRun(cards(text), LOW), isRun(cards(text), HIGH)]).toEqual([low, high]);
});

test("ranks that the deck leaves out are no gap", () => {
  expect(isRun(cards("6S 7S JS"), { ranks: cards("A 6 7 J Q K"), aces: "low" })).toBe(true);
});

test("the ways to choose cards include a hand's melds and runs, jokers and all", () => {
  const found = selections(cards("2C 9D 5S 9H JOKER 7S KD"), 3, 13, LOW).map(String);
  expect(found).toEqual(expect.arrayContaining(["9D,9H,JOKER", "5S,JOKER,7S"]));
});
