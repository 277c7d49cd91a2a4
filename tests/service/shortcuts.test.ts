import { beforeAll, expect, inject, test } from "vitest";
import { client, newGame, ok, sendTurn } from "../kit/api";
import { avoidingShortcut, LONG_GAME, newComputerGame, newPlayers } from "../kit/games";
import { eventually } from "../kit/mocks/receiver";
import { END_TURN } from "../kit/play/boards";

const url = inject("siteUrl");
let one, two, stranger, game, turn;

/** These say how the bytes travel, and not what the answer is. */
const TRANSPORT = [
  "date",
  "vary",
  "connection",
  "keep-alive",
  "content-length",
  "content-encoding",
  "transfer-encoding",
];

beforeAll(async () => {
  [one, two, stranger] = await newPlayers(url, 3);
  game = await newGame(one, two, LONG_GAME);
  turn = { version: game.version, requestId: "the-first-turn", actions: [END_TURN] };
  await ok(sendTurn(one, game, turn.actions, turn.requestId));
});

test.each([
  ["a game", (path) => two.get(`${path}?since=1`)],
  ["an unchanged game", (path) => two.get(path, { "If-None-Match": "*" })],
  ["a wrong query", (path) => two.get(`${path}?since=-1`)],
  ["a stranger's look", (path) => stranger.get(path)],
  ["a turn sent again", (path) => one.post(`${path}/turns`, turn)],
  ["a stale turn", (path) => two.post(`${path}/turns`, turn)],
  ["a malformed turn", (path) => two.post(`${path}/turns`, { actions: "all" })],
  ["a turn by nobody", (path) => client(url).post(`${path}/turns`, turn)],
  [
    "a turn from another site",
    (path) => one.post(`${path}/turns`, turn, { Origin: "https://example.com" }),
  ],
])("%s gets the same answer by the launcher's shortcut as through Next", async (_, send) => {
  const path = `games/${game.id}`;
  const [direct, throughNext] = [await send(path), await send(avoidingShortcut(path))];
  // Next adds this to whatever it handles, which shows that the two took different ways.
  expect([direct.headers.has("vary"), throughNext.headers.has("vary")]).toEqual([false, true]);
  const meaningOf = ({ status, headers, text }) => ({
    status,
    text,
    headers: [...headers].filter(([name]) => !TRANSPORT.includes(name)),
  });
  expect(meaningOf(direct)).toEqual(meaningOf(throughNext));
});

test("either way commits a turn, answers alike, and then has the computer reply", async () => {
  const answers = [];
  for (const way of [(path) => path, avoidingShortcut]) {
    const [player] = await newPlayers(url, 1);
    const { id, version } = await newComputerGame(player);
    const answer = await player.post(way(`games/${id}/turns`), { ...turn, version });
    expect(answer.body).toMatchObject({ applied: 1, game: { version: version + 1, toMove: [1] } });
    answers.push(answer);
    // Reading the game would wake the computer too, and this does not.
    await eventually(async () => (await ok(player.get("me/activity"))).yourTurn).toBe(1);
  }
  expect(answers.map(({ headers }) => headers.has("vary"))).toEqual([false, true]);
  const [direct, throughNext] = answers.map(({ status, headers }) => [
    status,
    [...headers.keys()].filter((name) => !TRANSPORT.includes(name)),
  ]);
  expect(direct).toEqual(throughNext);
});
