import { beforeAll, expect, inject, test } from "vitest";
import { newGame, ok } from "../kit/api";
import { negotiate, newPlayers, resign } from "../kit/games";

let me, friend, rival;
const names = new Map();

beforeAll(async () => {
  [me, friend, rival] = await newPlayers(inject("siteUrl"), 3);
  const games = {
    won: await newGame(me, friend),
    running: await newGame(friend, me),
    lost: await newGame(rival, me),
    foreign: await newGame(friend, rival),
    drawn: await newGame(me, friend),
    newest: await newGame(me, rival),
  };
  for (const [name, { id }] of Object.entries(games)) names.set(id, name);
  await resign(me, games.lost);
  for (const player of [me, friend]) await ok(negotiate(player, games.drawn, "offer"));
  await resign(friend, games.won);
});

const namesIn = ({ games }) => games.map(({ id }) => names.get(id)).join(" ");

async function pagesOf(query) {
  const pages = [];
  for (let cursor = ""; cursor !== null;) {
    const page = await ok(me.get(`games?${query}&cursor=${encodeURIComponent(cursor)}`));
    pages.push(namesIn(page));
    cursor = page.next;
  }
  return pages;
}

test.each([
  ["status=", "newest drawn lost running won"],
  ["status=active", "newest running"],
  ["status=finished", "drawn lost won"],
  ["order=finished", "won drawn lost"],
  ["result=won", "won"],
  ["result=lost", "lost"],
  ["result=drawn", "drawn"],
  ["status=active&result=won", ""],
  ["opponent=nobody", ""],
])("games?%s lists the caller's own, newest first: %s", async (query, expected) => {
  expect(await pagesOf(query)).toEqual([expected]);
});

test("games can be filtered by an opponent's name, in any case", async () => {
  expect(await pagesOf(`opponent=${rival.username.toUpperCase()}`)).toEqual(["newest lost"]);
  expect(await pagesOf(`opponent=${me.username}`)).toEqual([""]);
});

test.each([
  ["limit=2", ["newest drawn", "lost running", "won"]],
  ["limit=5", ["newest drawn lost running won"]],
  ["limit=1&status=active", ["newest", "running"]],
  ["limit=2&order=finished", ["won drawn", "lost"]],
])("paging through games?%s gives each game once, and no empty page", async (query, expected) => {
  expect(await pagesOf(query)).toEqual(expected);
});

test("a game that starts between two pages shifts nothing", async () => {
  const { next } = await ok(rival.get("games?limit=1"));
  await newGame(friend, rival);
  expect(namesIn(await ok(rival.get(`games?cursor=${next}`)))).toBe("foreign lost");
});
