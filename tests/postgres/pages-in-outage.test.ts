// Under `next start`, since none of this may depend on the launcher.
import { readdirSync } from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { client, newGame } from "../kit/api";
import { signedIn } from "../kit/cookie-client";
import { createDatabase } from "../kit/database";
import { newPlayers } from "../kit/games";
import { startDatabaseProxy } from "../kit/mocks/database-proxy";
import { settingsFor, startNext } from "../kit/next-server";
import { expectProblem } from "../kit/problems";
import { ROOT } from "../kit/site";

const SELF_SUFFICIENT = ["/rules", "/play", "/learn", "/puzzles", "/new", "/cards/rules"];

let database, proxy, site, player, browser, game;

beforeAll(async () => {
  database = await createDatabase();
  proxy = await startDatabaseProxy(database.url);
  site = await startNext({ ...(await settingsFor(database.url)), DATABASE_URL: proxy.url });
  const players = await newPlayers(site.url, 2);
  [player] = players;
  game = await newGame(...players);
  browser = await signedIn(site.url, player.username);
});
afterAll(async () => {
  await site.kill();
  await proxy.cut();
  await database.drop();
});

function everyPage() {
  const values = { id: game.id, name: player.username, number: 1 };
  return readdirSync(path.join(ROOT, "app"), { recursive: true })
    .filter((file) => path.basename(file) === "page.tsx")
    .map((file) => path.dirname(file).split(path.sep))
    .map((parts) => `/${parts.filter((part) => !/^[(.]/.test(part)).join("/")}`)
    .map((page) => page.replace(/\[(\w+)\]/, (_, name) => values[name]));
}

test("while the database refuses, every page either works or answers 503", async () => {
  await proxy.cut();
  const statuses = { visitor: {}, player: {} };
  for (const [who, reader] of Object.entries({ visitor: client(site.url), player: browser })) {
    for (const page of everyPage()) statuses[who][page] = (await reader.get(page)).status;
  }
  const german = await browser.get(`/games/${game.id}`, { "Accept-Language": "de" });
  const rules = await browser.get("/rules");
  await proxy.restore();

  for (const answers of Object.values(statuses)) {
    const broken = Object.entries(answers).filter(([, code]) => code >= 400 && code !== 503);
    expect(broken).toEqual([]);
    for (const page of SELF_SUFFICIENT) expect(answers[page], page).toBe(200);
  }
  expect([statuses.visitor["/"], statuses.player["/"]]).toEqual([200, 503]);
  expect([german.status, german.headers.get("retry-after")]).toEqual([503, "5"]);
  expect(german.headers.get("cache-control")).toContain("no-store");
  expect(german.text).toMatch(/<h1[^>]*>Gleich wieder da/);
  expect(rules.text).toContain('aria-label="Your account"');
  expect((await browser.get(`/games/${game.id}`)).status).toBe(200);
});

test("a silent database gets the same answers, and the site recovers when it speaks", async () => {
  proxy.silence();
  const [home, rules, poll] = await Promise.all(
    ["/", "/rules", `games/${game.id}`].map((address) => browser.get(address)),
  );
  proxy.speak();
  expect([home.status, rules.status]).toEqual([503, 200]);
  expectProblem(poll, 503, "database-away");
  expect(site.output()).toContain("it does not answer");
  await expect.poll(async () => (await browser.get("/")).status, { timeout: 60_000 }).toBe(200);
});
