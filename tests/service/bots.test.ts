import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, inject, onTestFinished, test } from "vitest";
import { newGame, ok, sendTurn } from "../kit/api";
import { signedIn } from "../kit/cookie-client";
import { challenge, newPlayers, ratedGame, resign } from "../kit/games";
import { eventually } from "../kit/mocks/receiver";
import { START } from "../kit/play/blocks";
import { expectProblem } from "../kit/problems";
import { ROOT } from "../kit/site";

const url = inject("siteUrl");
const EXAMPLE = path.join(ROOT, "examples", "bot.js");

test("a bot is marked wherever it is named, and leaves the leaderboard", async () => {
  const [bot, person] = await newPlayers(url, 2);
  const { username } = bot;
  const leaders = async () =>
    (await ok(person.get("leaderboard"))).leaders.map((one) => one.username);
  await resign(person, await ratedGame(bot, person));
  const game = await newGame(bot, person);
  expect(await leaders()).toContain(username);
  const etag = (await person.get(`games/${game.id}`)).headers.get("etag");

  const marked = { username, bot: true };
  expect(await ok(bot.post("me/bot"))).toEqual(marked);
  const invitation = await ok(challenge(bot, { opponents: [person.username] }));
  const changed = await ok(person.get(`games/${game.id}`, { "If-None-Match": etag }));
  for (const named of [
    await ok(bot.get("me")),
    await ok(person.get(`users/${username}`)),
    await ok(bot.post(`games/${game.id}/messages`, { text: "Beep" })),
    invitation.seats[0],
    changed.players[0],
    (await ok(person.get(`games/${game.id}/record`))).players[0],
  ])
    expect(named).toMatchObject(marked);
  expect(changed.players[1]).not.toHaveProperty("bot");
  expect((await ok(person.get("me/people"))).bots).toEqual([username]);
  expect(await leaders()).not.toContain(username);

  const browser = await signedIn(url, person.username);
  for (const page of [
    "/",
    "/history",
    "/people",
    `/u/${username}`,
    `/c/${invitation.id}`,
    `/games/${game.id}`,
  ]) {
    const { text } = await browser.get(page);
    expect(text, page).toContain(`${username} (bot)`);
    expect(text, page).not.toContain("(bot) (bot)");
  }
});

test("only the mover has actions, and only a player may ask", async () => {
  const [one, two, stranger] = await newPlayers(url, 3);
  const game = await newGame(one, two);
  const actionsOf = (player) => player.get(`games/${game.id}/actions`);
  expect(await ok(actionsOf(one))).toMatchObject({
    version: 1,
    truncated: false,
    actions: expect.arrayContaining([{ type: "end-turn" }]),
  });
  expect((await ok(actionsOf(two))).actions).toEqual([]);
  await ok(one.post(`games/${game.id}/watchable`, { watchable: true }));
  expectProblem(await actionsOf(stranger), 403, "not-a-player");
  await resign(two, game);
  expect((await ok(actionsOf(one))).actions).toEqual([]);
});

test("a run that is under way lists the way to hand it in as it stands", async () => {
  const [one] = await newPlayers(url, 1);
  const { gameId: id } = await ok(
    one.post("challenges", { kind: "falling-blocks", opponents: [] }),
  );
  await ok(sendTurn(one, { id, version: 1 }, [START]));
  await ok(
    one.post(`falling-blocks/runs/${id}`, { seat: 0, from: 0, inputs: [[0, "drop"]], ticks: 1 }),
  );
  const { version, actions, truncated } = await ok(one.get(`games/${id}/actions`));
  expect(truncated).toBe(true);
  expect(
    (await ok(sendTurn(one, { id, version }, actions))).game.state.runs[0].score,
  ).toBeGreaterThan(0);
});

test("the example bot plays a game of each turn-based kind to its end, and declines a duel", async () => {
  expect(readFileSync(EXAMPLE, "utf8").split("\n").length).toBeLessThan(100);
  const [bot, person] = await newPlayers(url, 2);
  const { token } = await ok(bot.post("me/tokens", { scopes: ["play"] }));
  const child = spawn(process.execPath, [EXAMPLE, url], { env: { FORCE_UP_TOKEN: token } });
  onTestFinished(() => child.kill());
  let complaints = "";
  child.stderr.on("data", (text) => (complaints += text));
  const offer = (kind, settings, more = []) =>
    ok(person.post("challenges", { kind, settings, opponents: [bot.username, ...more] }));
  const latest = (id) => ok(person.get(`challenges/${id}`));

  async function playOut(kind, settings, more) {
    const { id } = await offer(kind, settings, more);
    await eventually(async () => (await latest(id)).status).toBe("accepted");
    const path = `games/${(await latest(id)).gameId}`;
    for (let etag = '""'; ;) {
      const { body: game, headers } = await person.get(path, {
        "If-None-Match": etag,
        Prefer: "wait=25",
      });
      if (!game) continue;
      if (game.outcome) return game;
      etag = headers.get("etag");
      if (!game.toMove.includes(game.you)) continue;
      const { actions } = await ok(person.get(`${path}/actions`));
      await ok(sendTurn(person, game, [actions.at(kind === "force-up" ? -1 : 0)]));
    }
  }
  const games = await Promise.all([
    playOut("force-up", { board: { rows: 3, cols: 3 }, win: { rows: 2, cols: 2 }, draft: 3 }),
    playOut("city-destroyer", { layout: "easy" }),
    playOut("cards", { definition: "whist", rounds: 1 }, [{ computer: 1 }, { computer: 1 }]),
  ]);
  for (const { endedEarly } of games) expect(endedEarly).toBe(false);
  const duel = await offer("falling-blocks", {});
  await eventually(async () => (await latest(duel.id)).status).toBe("declined");
  expect(complaints).toBe("");
});
