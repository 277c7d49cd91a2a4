import { beforeAll, beforeEach, expect, inject, onTestFinished, test } from "vitest";
import { newGame, ok, sendTurn } from "../kit/api";
import { fetchGame, LONG_GAME, newPlayers, resign } from "../kit/games";
import { END_TURN } from "../kit/play/boards";
import { expectProblem } from "../kit/problems";
import { startSite } from "../kit/site";

const url = inject("siteUrl");
let one, two, game;

beforeAll(async () => {
  [one, two] = await newPlayers(url, 2);
});
beforeEach(async () => {
  game = await newGame(one, two, LONG_GAME);
});

const say = (player, text, { id } = game) => player.post(`games/${id}/messages`, { text });
const chatOf = (player, query = "") => ok(player.get(`games/${game.id}/messages${query}`));
const unreadOf = async (player) => (await fetchGame(player, game)).chat.unread;
const see = (player, message) => ok(player.post(`games/${game.id}/seen`, { message }));

test("both players read the messages in order, with who wrote them, even after the game", async () => {
  expect((await say(two, "Good luck")).status).toBe(201);
  await resign(one, game);
  await ok(say(one, "Well played"));
  for (const player of [one, two]) {
    expect((await chatOf(player)).messages).toMatchObject([
      { username: two.username, text: "Good luck" },
      { username: one.username, text: "Well played" },
    ]);
  }
});

test("text comes back as it was written", async () => {
  const texts = ["<b>&amp;</b>", "'); --", "{name} $1 %s \\u0000", "a\n\tb", "👩‍👩‍👧 שלום", "null"];
  for (const text of texts) await ok(say(one, text));
  expect((await chatOf(two)).messages.map(({ text }) => text)).toEqual(texts);
});

test("a message has up to 1,000 characters, and is neither blank nor unprintable", async () => {
  for (const text of ["x".repeat(1001), "", " \n ", "a\0b", "a\x1b[2Jb", "a\ud800b"]) {
    expectProblem(await say(one, text), 400, "invalid-request", "text");
  }
  for (const letter of ["x", "😀"]) await ok(say(one, letter.repeat(1000)));
  expect((await chatOf(two)).messages).toHaveLength(2);
});

test("the other's messages are unread until they are marked seen, which a read does not do", async () => {
  for (const player of [one, two, one]) await ok(say(player, "Hello"));
  await chatOf(two);
  expect([await unreadOf(one), await unreadOf(two)]).toEqual([1, 2]);
  const { games } = await ok(two.get("games?limit=1"));
  expect(games[0].chat).toEqual({ count: 3, unread: 2 });
  await see(two, 2);
  await see(two, 0);
  expect([await unreadOf(one), await unreadOf(two)]).toEqual([1, 1]);
});

test("a message cannot be marked seen before it is written", async () => {
  await see(two, 99);
  await ok(say(one, "Hello"));
  expect(await unreadOf(two)).toBe(1);
});

test("a message changes both players' ETags, and makes no turn stale", async () => {
  const etags = () =>
    Promise.all([one, two].map(async (p) => (await p.get(`games/${game.id}`)).headers.get("etag")));
  const before = await etags();
  await ok(say(two, "Take your time"));
  expect(new Set([...before, ...(await etags())]).size).toBe(4);
  expect((await sendTurn(one, game, [END_TURN])).status).toBe(200);
});

test("messages sent at once each get a number, and are paged back without a gap", async () => {
  const numbers = Array.from({ length: 105 }, (_, index) => index + 1);
  await Promise.all(numbers.map((number) => ok(say(number % 2 ? one : two, "Hello"))));
  const latest = await chatOf(one);
  const older = await chatOf(one, `?before=${latest.messages[0].number}`);
  expect([latest.messages.length, latest.earlier, older.earlier]).toEqual([100, true, false]);
  expect([...older.messages, ...latest.messages].map(({ number }) => number)).toEqual(numbers);
});

test("a flood is cut off at 30 messages over all games, and the opponent can still write", async () => {
  const site = await startSite({ env: { RATE_LIMITS: "on" } });
  onTestFinished(() => site.remove());
  const [loud, quiet] = await newPlayers(site.url, 2);
  const games = [await newGame(loud, quiet), await newGame(loud, quiet)];
  const answers = await Promise.all(
    Array.from({ length: 32 }, (_, index) => say(loud, "Move!", games[index % 2])),
  );
  const refused = answers.filter(({ status }) => status !== 201);
  expect(refused).toHaveLength(2);
  expectProblem(refused[0], 429, "rate-limited");
  expect((await say(quiet, "Patience", games[0])).status).toBe(201);
});
