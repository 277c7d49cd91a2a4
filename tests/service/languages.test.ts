import { beforeAll, expect, inject, test } from "vitest";
import { client, newGame, ok } from "../kit/api";
import { avoidingShortcut, LONG_GAME, newPlayers } from "../kit/games";
import { END_TURN } from "../kit/play/boards";
import { expectProblem } from "../kit/problems";

const url = inject("siteUrl");
const GERMAN = { "Accept-Language": "de-DE,de;q=0.9,en;q=0.8" };
let one, two, game;

beforeAll(async () => {
  [one, two] = await newPlayers(url, 2);
  game = await newGame(one, two, LONG_GAME);
});

test("a problem keeps its code and follows the request's language, by either way", async () => {
  const path = `games/${game.id}`;
  const turn = { version: game.version, requestId: "out-of-turn", actions: [END_TURN] };
  for (const way of [path, path, avoidingShortcut(path)]) {
    const send = async (headers) => (await two.post(`${way}/turns`, turn, headers)).body;
    const answers = [
      await send(),
      await send(GERMAN),
      await send({ ...GERMAN, Cookie: "locale=es" }),
    ];
    expect(answers.map(({ code, detail }) => `${code}: ${detail.split(".")[0]}`)).toEqual([
      "not-your-turn: It is not your turn",
      "not-your-turn: Du bist nicht dran",
      "not-your-turn: No es tu turno",
    ]);
  }
});

test("the site's faults and zod's own are both translated", async () => {
  const { body } = await client(url, GERMAN).post("users", { username: "x", password: 7 });
  expect(body.errors).toEqual([
    {
      field: "username",
      code: "username-length",
      detail: "Ein Benutzername hat 2 bis 20 Zeichen.",
    },
    {
      field: "password",
      code: "wrong-shape",
      detail: "Ungültige Eingabe: erwartet string, erhalten Zahl",
    },
  ]);
});

test("the gate refuses in the request's language", async () => {
  const { body } = await client(url, GERMAN).delete("lobby");
  expect(body).toMatchObject({
    code: "wrong-method",
    detail: expect.stringMatching(/^Diese Adresse/),
  });
});

test("a computer keeps its name in the API, and is found by its translated one too", async () => {
  const player = client(url, { ...one.headers, ...GERMAN });
  const terms = { kind: "force-up", opponents: [{ computer: 1 }], settings: { first: 0 } };
  await ok(player.post("challenges", terms));
  const { games } = await ok(
    player.get(`games?opponent=${encodeURIComponent("Máquina, nivel 1")}`),
  );
  expect(games.map(({ players }) => players[1].username)).toEqual(["Computer, level 1"]);
});

test("the manifest and a link's preview follow the request", async () => {
  const { id } = await ok(one.post("challenges", { kind: "force-up", opponents: [null] }));
  const visitor = client(url, GERMAN);
  expect((await visitor.get("/manifest.webmanifest")).body.lang).toBe("de");
  expect((await visitor.get(`/c/${id}`)).text).toContain(
    `property="og:title" content="${one.username} fordert dich heraus"`,
  );
});

test("anyone can pick a language, but only one that the site has", async () => {
  const { headers } = await client(url).post("language", { locale: "es" });
  expect(headers.get("set-cookie")).toMatch(/^locale=es;/);
  expectProblem(await one.post("language", { locale: "fr" }), 400, "invalid-request", "locale");
});
