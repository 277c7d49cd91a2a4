import { beforeEach, expect, inject, test } from "vitest";
import { client, newGame, newPlayer, ok, PASSWORD } from "../kit/api";
import { signedIn } from "../kit/cookie-client";
import {
  challenge,
  fetchGame,
  LONG_GAME,
  newPlayers,
  passTurns,
  ratedGame,
  resign,
} from "../kit/games";
import { replay } from "../kit/play/replay";
import { expectProblem } from "../kit/problems";

const url = inject("siteUrl");
const RATED = { rated: true, clock: { turnSeconds: 86_400, strict: true } };
let ann, bob;

beforeEach(async () => {
  [ann, bob] = await newPlayers(url, 2);
});

const remove = (player, more = {}) =>
  player.post("me/delete", { username: player.username, currentPassword: PASSWORD, ...more });

/** Ann and Bob are friends, with a finished rated game and a running one in which both wrote. */
async function history() {
  const finished = await resign(bob, await ratedGame(ann, bob));
  const running = await passTurns([ann, bob], await newGame(ann, bob, LONG_GAME, RATED), 3);
  for (const [player, other, text] of [
    [ann, bob, 'Her "words"'],
    [bob, ann, "His words"],
  ]) {
    await ok(player.post(`games/${running.id}/messages`, { text }));
    await ok(player.post("me/people", { username: other.username, action: "befriend" }));
  }
  return { finished, running };
}

test("an export holds a player's games, chat, people, ratings and challenges", async () => {
  const { finished, running } = await history();
  const offer = await ok(challenge(ann));
  const { headers, body } = await ann.get("me/export");
  expect(headers.get("content-disposition")).toMatch(/^attachment/);
  expect(body).toMatchObject({
    username: ann.username,
    people: { friends: [bob.username] },
    ratings: [{ kind: "force-up", games: 1 }],
    challenges: [{ id: offer.id }],
    tokens: [{ name: null }],
  });
  const games = Object.fromEntries(body.games.map((game) => [game.id, game]));
  expect(body.games).toHaveLength(2);
  for (const { id } of [finished, running]) {
    expect(games[id]).toMatchObject(await ok(ann.get(`games/${id}/record`)));
  }
  expect(games[running.id].messages.map(({ text }) => text)).toEqual(['Her "words"', "His words"]);
});

test("an export holds no secret, and no seed of a running game", async () => {
  const running = await newGame(ann, bob, LONG_GAME);
  const { code } = await ok(ann.post("me/recovery-code", { currentPassword: PASSWORD }));
  const { text } = await ann.get("me/export");
  const { seed, commitment } = (await resign(ann, running)).fairness;
  for (const secret of [seed, code, ann.token, PASSWORD, "scrypt"]) {
    expect(text).not.toContain(secret);
  }
  expect(text.match(/[0-9a-f]{64}/g), "no hash but the public one").toEqual([commitment]);
});

test("a player with no games can export too", async () => {
  expect((await ok(ann.get("me/export"))).games).toEqual([]);
});

test("deletion resigns running games, cancels challenges and leaves whole records", async () => {
  const { finished, running } = await history();
  const sent = await ok(challenge(ann, { listed: true }));
  const received = await ok(challenge(bob, { opponents: [ann.username] }));
  const etag = (await bob.get(`games/${finished.id}`)).headers.get("etag");
  await ok(remove(ann));

  const outcome = { winners: [1], reason: "resignation" };
  expect(await fetchGame(bob, running)).toMatchObject({ status: "finished", outcome });
  expect(replay(await ok(bob.get(`games/${running.id}/record`))).outcome).toEqual(outcome);
  for (const { id } of [sent, received]) {
    expect((await ok(bob.get(`challenges/${id}`))).status).toBe("cancelled");
  }
  expect((await ok(bob.get("games"))).games).toHaveLength(2);
  expect(await ok(bob.get(`users/${bob.username}`))).toMatchObject({
    results: { won: 1, lost: 1 },
    ratings: [{ games: 2 }],
  });
  expect((await bob.get(`games/${finished.id}`, { "If-None-Match": etag })).status).toBe(200);

  const ofGame = ({ id }) => ["?since=0", "/record", "/messages"].map((end) => `games/${id}${end}`);
  for (const path of [
    ...[finished, running].flatMap(ofGame),
    ...["games", "me/people", "me/export", "lobby", "leaderboard", `challenges/${sent.id}`],
  ]) {
    const answer = JSON.stringify(await ok(bob.get(path)));
    expect(answer, path).not.toMatch(new RegExp(`${ann.username}|Her `));
  }
  const { messages } = await ok(bob.get(`games/${running.id}/messages`));
  expect(messages).toMatchObject([{ text: "His words" }]);
});

test("a deleted account lets nobody in, and its name starts afresh", async () => {
  const { username } = ann;
  const game = await newGame(ann, bob);
  const browser = await signedIn(url, username);
  await ok(remove(ann));
  for (const old of [ann, browser]) expectProblem(await old.get("me"), 401, "not-signed-in");
  const signIn = await client(url).post("tokens", { username, password: PASSWORD });
  expectProblem(signIn, 401, "wrong-credentials");
  expectProblem(await bob.get(`users/${username}`), 404, "not-found");

  const namesake = await newPlayer(url, username);
  expect((await ok(namesake.get("games"))).games).toEqual([]);
  expectProblem(await namesake.get(`games/${game.id}`), 404, "not-found");
  expect((await remove(bob)).status, "a second deletion does not collide").toBe(200);
});

test("deletion without the right name and password changes nothing", async () => {
  const game = await newGame(ann, bob);
  for (const username of [bob.username, "", "\0", 7]) {
    expectProblem(await remove(ann, { username }), 400, "invalid-request", "username");
  }
  for (const currentPassword of ["a wrong guess", undefined]) {
    expectProblem(await remove(ann, { currentPassword }), 403, "wrong-password");
  }
  expect(await fetchGame(ann, game)).toEqual(game);
});
