import { beforeEach, describe, expect, inject, test } from "vitest";
import { client, freshName, newGame, newPlayer, ok, PASSWORD } from "../kit/api";
import { challenge, LONG_GAME, negotiate, newPlayers, passTurns, resign } from "../kit/games";
import { expectProblem } from "../kit/problems";

const url = inject("siteUrl");
const nobody = client(url);
const ALONE = { friends: [], requests: [], asked: [], recent: [], blocked: [] };
let one, two;

beforeEach(async () => {
  [one, two] = await newPlayers(url, 2);
});

const relate = (player, action, { username }) => player.post("me/people", { username, action });
const peopleOf = (player) => ok(player.get("me/people"));
const accept = (player, { id }) => player.post(`challenges/${id}/accept`);
const lobbyOf = async (player) => (await ok(player.get("lobby"))).challenges.map(({ id }) => id);

describe("a friendship", () => {
  test("is asked for by one, accepted by the other, and ended by either", async () => {
    await ok(relate(one, "befriend", two));
    expect(await ok(relate(one, "befriend", two))).toEqual({ ...ALONE, asked: [two.username] });
    expect(await peopleOf(two)).toEqual({ ...ALONE, requests: [one.username] });
    expect(await ok(relate(two, "befriend", one))).toEqual({ ...ALONE, friends: [one.username] });
    expect(await peopleOf(one)).toEqual({ ...ALONE, friends: [two.username] });
    await ok(relate(two, "unfriend", one));
    expect([await peopleOf(one), await peopleOf(two)]).toEqual([ALONE, ALONE]);
  });

  test("needs another player who exists", async () => {
    for (const username of [one.username.toUpperCase(), freshName()]) {
      const answer = await relate(one, "befriend", { username });
      expectProblem(answer, 400, "invalid-request", "username");
    }
  });
});

test("recent opponents are listed once each, the latest first, without the blocked", async () => {
  const three = await newPlayer(url);
  for (const opponent of [two, three, two]) await newGame(one, opponent);
  expect((await peopleOf(one)).recent).toEqual([two.username, three.username]);
  expect((await ok(relate(one, "block", two))).recent).toEqual([three.username]);
});

test("a deleted opponent is not among the recent ones, and cannot be offered a rematch", async () => {
  const { id } = await newGame(one, two, LONG_GAME);
  await ok(two.post("me/delete", { username: two.username, currentPassword: PASSWORD }));
  expect(await peopleOf(one)).toEqual(ALONE);
  expectProblem(await one.post(`games/${id}/rematch`), 400, "invalid-request", "opponents");
});

describe("a block", () => {
  test("stops challenges, links, the lobby, rematches, chat and requests, both ways", async () => {
    const finished = await resign(one, await newGame(one, two, LONG_GAME));
    await ok(relate(one, "block", two));
    for (const [from, to] of [
      [one, two],
      [two, one],
    ]) {
      const listed = await ok(challenge(from, { listed: true }));
      expect(await lobbyOf(to)).not.toContain(listed.id);
      expect(await lobbyOf(nobody)).toContain(listed.id);
      for (const answer of [
        await challenge(from, { opponents: [to.username] }),
        await accept(to, listed),
        await from.post(`games/${finished.id}/rematch`),
        await from.post(`games/${finished.id}/messages`, { text: "Hello" }),
        await relate(from, "befriend", to),
      ]) {
        expectProblem(answer, 403, "blocked");
      }
    }
  });

  test("ends the friendship and the open offers, and leaves a running game playable", async () => {
    const running = await newGame(one, two, LONG_GAME);
    const finished = await resign(one, await newGame(one, two, LONG_GAME));
    await ok(relate(one, "befriend", two));
    await ok(relate(two, "befriend", one));
    await ok(challenge(two, { opponents: [one.username] }));
    await ok(one.post(`games/${finished.id}/rematch`));
    expect(await ok(relate(one, "block", two))).toEqual({ ...ALONE, blocked: [two.username] });
    expect(await peopleOf(two)).toEqual({ ...ALONE, recent: [one.username] });
    expect((await ok(one.get("challenges"))).challenges).toEqual([]);
    expect((await passTurns([one, two], running, 2)).turn).toBe(3);
  });

  test("is lifted only by whoever made it", async () => {
    const invite = () => challenge(two, { opponents: [one.username] });
    await ok(relate(one, "block", two));
    for (const action of ["unfriend", "block", "unblock"]) await ok(relate(two, action, one));
    expectProblem(await invite(), 403, "blocked");
    await ok(relate(one, "unblock", two));
    expect((await invite()).status).toBe(201);
  });
});

describe("the lobby", () => {
  test("shows listed challenges alone, newest first, until they are taken or cancelled", async () => {
    const made = [];
    for (const listed of [true, false, true]) made.push(await ok(challenge(one, { listed })));
    const ours = async () => (await lobbyOf(nobody)).filter((id) => made.some((c) => c.id === id));
    expect(await ours()).toEqual([made[2].id, made[0].id]);
    await ok(accept(two, made[0]));
    await ok(one.post(`challenges/${made[2].id}/cancel`));
    expect(await ours()).toEqual([]);
  });

  test("takes no challenge that names its opponent", async () => {
    const answer = await challenge(one, { opponents: [two.username], listed: true });
    expectProblem(answer, 400, "invalid-request", "listed");
  });

  test("has a new ETag once a challenge is listed", async () => {
    const known = { "If-None-Match": (await two.get("lobby")).headers.get("etag") };
    expect((await two.get("lobby", known)).status).toBe(304);
    await ok(challenge(one, { listed: true }));
    expect((await two.get("lobby", known)).status).toBe(200);
  });
});

describe("a profile", () => {
  test("shows anyone the totals, and a player their own score against its owner", async () => {
    const three = await newPlayer(url);
    for (const loser of [one, two, two]) await resign(loser, await newGame(one, two, LONG_GAME));
    await resign(three, await newGame(one, three, LONG_GAME));
    await resign(three, await newGame(two, three, LONG_GAME));
    const drawn = await newGame(one, two, LONG_GAME);
    for (const player of [one, two]) await ok(negotiate(player, drawn, "offer"));
    await newGame(one, two, LONG_GAME);

    const seenBy = (viewer) => ok(viewer.get(`users/${one.username}`));
    const results = { won: 3, lost: 1, drawn: 1 };
    for (const viewer of [nobody, one]) {
      expect(await seenBy(viewer)).toMatchObject({ results, headToHead: null, ratings: [] });
    }
    expect((await seenBy(two)).headToHead).toEqual({ won: 1, lost: 2, drawn: 1 });
  });

  test("is found by a name in any script, however its case and accents are typed", async () => {
    const { username } = await newPlayer(url, freshName("Йож名é"));
    for (const typed of [username, username.toUpperCase(), username.normalize("NFD")]) {
      expect((await ok(nobody.get(`users/${encodeURIComponent(typed)}`))).username).toBe(username);
    }
  });

  test("is not found by text that only resembles a name", async () => {
    const { username } = one;
    for (const typed of [
      `${username.slice(0, -1)}%`,
      `${username}\0`,
      `${username}/x`,
      "[deleted]",
      "%41",
    ]) {
      expectProblem(await nobody.get(`users/${encodeURIComponent(typed)}`), 404, "not-found");
    }
  });
});
