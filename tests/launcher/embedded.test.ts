import { afterAll, beforeAll, expect, test } from "vitest";
import { newGame, ok, sendTurn } from "../kit/api";
import { END_TURN } from "../kit/boards";
import { signedIn } from "../kit/cookie-client";
import { fetchGame, LONG_GAME, newPlayers, passTurns } from "../kit/games";
import { runLauncher, startSite } from "../kit/site";

let site, one, two;

beforeAll(async () => {
  site = await startSite({ embedded: true });
  [one, two] = await newPlayers(site.url, 2);
});
afterAll(() => site.remove());

test("the greeting says where the games are kept, and how to reach the local network", () => {
  expect(site.output()).toContain(site.dataFolder);
  expect(site.output()).toContain("npm start -- --lan");
});

test.each(["SIGTERM", "SIGKILL"])("games, sessions and request ids outlive %s", async (signal) => {
  const browser = await signedIn(site.url, one.username);
  const start = await newGame(one, two, LONG_GAME);
  const played = await ok(sendTurn(one, start, [END_TURN], "request-1"));

  await site.stop(signal);
  await site.start();

  expect(await ok(sendTurn(browser, start, [END_TURN], "request-1"))).toEqual(played);
  expect((await ok(sendTurn(two, played.game, [END_TURN]))).game.state.turn).toBe(3);
});

test("a second launcher on the same folder is refused, and the first keeps its lock", async () => {
  for (let attempt = 0; attempt < 2; attempt++) {
    const second = runLauncher({ DATA_DIR: site.dataFolder });
    const address = await second.ready;
    expect([address, await second.stop()]).toEqual([null, 1]);
    expect(second.output()).toMatch(/already running.*DATA_DIR/);
  }
  expect((await one.get("me")).status).toBe(200);
});

test("hundreds of requests, many at once, each get their own right answer", async () => {
  async function playAlongside(turns) {
    const start = await newGame(one, two, LONG_GAME);
    const [last, ...reads] = await Promise.all([
      passTurns([one, two], start, turns),
      ...[one, two, one, two].map((player) => ok(player.get("me"))),
    ]);
    expect(reads.map(({ username }) => username)).toEqual(
      [one, two, one, two].map(({ username }) => username),
    );
    expect(await fetchGame(one, start)).toMatchObject({
      id: start.id,
      turn: turns + 1,
      state: last.state,
    });
  }
  await Promise.all(Array.from({ length: 30 }, (_, index) => playAlongside(index % 7)));
});
