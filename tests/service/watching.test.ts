import { beforeAll, beforeEach, expect, inject, test } from "vitest";
import { client, newGame, ok } from "../kit/api";
import { fetchGame, LONG_GAME, newPlayers, passTurns, resign } from "../kit/games";
import { END_TURN } from "../kit/play/boards";
import { expectProblem } from "../kit/problems";

const url = inject("siteUrl");
const nobody = client(url);
let one, two, stranger, game;

const share = (player, watchable) => ok(player.post(`games/${game.id}/watchable`, { watchable }));

beforeAll(async () => {
  [one, two, stranger] = await newPlayers(url, 3);
});
beforeEach(async () => {
  game = await newGame(one, two, LONG_GAME);
  await share(one, true);
});

test("anyone with the link sees the board as a spectator, and the game is in no list of theirs", async () => {
  for (const spectator of [stranger, nobody]) {
    expect(await fetchGame(spectator, game)).toMatchObject({
      you: null,
      version: game.version,
      state: game.state,
      chat: null,
    });
  }
  expect((await ok(stranger.get("games"))).games).toEqual([]);
});

test("a spectator gets the seed only once the game is over, and the chat never", async () => {
  await ok(one.post(`games/${game.id}/messages`, { text: "Between us" }));
  const everything = async () => {
    const endings = ["", "?since=0", "/record"];
    const answers = await Promise.all(
      endings.map((end) => ok(nobody.get(`games/${game.id}${end}`))),
    );
    return JSON.stringify(answers);
  };
  const running = await everything();
  const { seed } = (await resign(two, game)).fairness;
  const finished = await everything();
  expect(running).not.toContain(seed);
  expect(finished).toContain(seed);
  expect(running + finished).not.toContain("Between us");
});

test("a spectator can do nothing that a player does", async () => {
  const before = await fetchGame(one, game);
  for (const [method, ending, body] of [
    ["post", "turns", { version: 1, requestId: "request-1", actions: [END_TURN] }],
    ...["resign", "rematch", "claim", "extend", "seen"].map((name) => ["post", name]),
    ["post", "draw", { action: "offer" }],
    ["post", "watchable", { watchable: false }],
    ["post", "messages", { text: "Boo" }],
    ["get", "messages"],
  ]) {
    const send = (caller) => caller[method](`games/${game.id}/${ending}`, body);
    expectProblem(await send(stranger), 403, "not-a-player");
    expectProblem(await send(nobody), 401, "not-signed-in");
  }
  expect(await fetchGame(one, game)).toEqual(before);
});

test("a spectator's poll has an ETag of its own, and notices a turn", async () => {
  const path = `games/${game.id}`;
  const known = { "If-None-Match": (await nobody.get(path)).headers.get("etag") };
  expect((await nobody.get(path, known)).status).toBe(304);
  expect((await one.get(path, known)).status).toBe(200);
  await passTurns([one, two], game, 1);
  expect((await nobody.get(path, known)).body.toMove).toEqual([1]);
});

test("either player can make the game private again", async () => {
  await share(two, false);
  expectProblem(await stranger.get(`games/${game.id}`), 404, "not-found");
  expectProblem(await nobody.get(`games/${game.id}/record`), 401, "not-signed-in");
});

test("a new game is private, and so is the rematch of a watchable one", async () => {
  expect(game.watchable).toBe(false);
  await resign(one, game);
  await ok(one.post(`games/${game.id}/rematch`));
  const { gameId } = await ok(two.post(`games/${game.id}/rematch`));
  expect((await fetchGame(stranger, game)).rematch).toBe(null);
  expectProblem(await stranger.get(`games/${gameId}`), 404, "not-found");
});
