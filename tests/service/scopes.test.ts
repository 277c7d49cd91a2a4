import { beforeAll, expect, inject, test } from "vitest";
import { client, newGame, ok, PASSWORD, sendTurn } from "../kit/api";
import { newPlayers } from "../kit/games";
import { END_TURN } from "../kit/play/boards";
import { expectProblem } from "../kit/problems";

const url = inject("siteUrl");
let one, two;

const bearing = (token) => ({ ...client(url, { Authorization: `Bearer ${token}` }), token });
const limitedTo = async (...scopes) => bearing((await ok(one.post("me/tokens", { scopes }))).token);

beforeAll(async () => {
  [one, two] = await newPlayers(url, 2);
});

test("a token that only reads can change nothing, and see no secret of the account", async () => {
  const reader = await limitedTo("read");
  const { paths } = await ok(reader.get("openapi.json"));
  const guarded = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods)
      .filter(([method, { security }]) => method !== "get" && security.length > 0)
      .map(([method]) => [method, path.replace("{id}", "0".repeat(20))]),
  );
  expect(guarded.length).toBeGreaterThan(30);
  const secrets = ["me/export", "me/tokens", "me/alerts"].map((path) => ["get", path]);
  for (const [method, path] of [...guarded, ...secrets])
    expectProblem(await reader[method](path), 403, "missing-scope");
  await ok(reader.get("games"));
});

test("a token for playing cannot touch the account, and one for the account can do anything", async () => {
  const [player, manager] = [await limitedTo("play"), await limitedTo("account")];
  const game = await newGame(player, two);
  await ok(sendTurn(player, game, [END_TURN]));
  expectProblem(await player.post("me/tokens"), 403, "missing-scope");
  expectProblem(await player.post("me/bot"), 403, "missing-scope");
  await ok(manager.post(`games/${game.id}/resign`));
  expect((await ok(manager.get("me/tokens"))).tokens.slice(0, 2)).toMatchObject([
    { scopes: ["account"] },
    { scopes: ["play"] },
  ]);
});

test("a token cannot be edited into more", async () => {
  const { token } = await limitedTo("read");
  for (const forged of [`${token}.account`, token.split(".")[0]])
    expectProblem(await bearing(forged).get("me"), 401, "not-signed-in");
});

test("a password gets a limited token too", async () => {
  const login = { username: one.username, password: PASSWORD };
  const { token } = await ok(client(url).post("tokens", { ...login, scopes: ["read"] }));
  expectProblem(await bearing(token).post("challenges"), 403, "missing-scope");
  expectProblem(
    await client(url).post("tokens", { ...login, scopes: [] }),
    400,
    "invalid-request",
    "scopes",
  );
});
