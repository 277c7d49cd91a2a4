import { afterAll, beforeAll, expect, test } from "vitest";
import { z } from "zod";
import { runAdmin } from "../kit/admin";
import { client, freshName, newGame, newPlayer, ok, PASSWORD, sendTurn } from "../kit/api";
import { CHANCE, LONG_GAME, REFUSED } from "../kit/games";
import { freshAddress, ticketIn } from "../kit/mocks/letters";
import { startMailbox } from "../kit/mocks/mailbox";
import { startModel } from "../kit/mocks/mock-model";
import { eventually, pushBrowser, startReceiver } from "../kit/mocks/receiver";
import { lastBuilding } from "../kit/play/cities";
import { localRecord } from "../kit/play/local-game";
import { rawRequest } from "../kit/raw-http";
import { CHEAP_HASHES, startSite } from "../kit/site";

const CRON_SECRET = "a-secret-for-the-sweep";
const called = new Set();
const validators = new Map();
let mailbox, receiver, model, site, document, nobody;

beforeAll(async () => {
  [mailbox, receiver, model] = await Promise.all([startMailbox(), startReceiver(), startModel()]);
  site = await startSite({
    env: {
      ...CHEAP_HASHES,
      SMTP_URL: mailbox.url,
      ALLOW_PRIVATE_URLS: "on",
      CRON_SECRET,
      METRICS_TOKEN: CRON_SECRET,
      ...model.env,
    },
  });
  nobody = client(site.url);
  document = await ok(nobody.get("openapi.json"));
});
afterAll(async () => {
  await site.remove();
  await Promise.all([mailbox.stop(), receiver.stop(), model.stop()]);
});

/** A validator made from the published document alone. */
function published(content) {
  const { schema } = Object.values(content)[0];
  const key = JSON.stringify(schema);
  if (!validators.has(key)) {
    const text = JSON.stringify({ ...schema, $defs: document.components.schemas });
    const standalone = JSON.parse(text.replaceAll("#/components/schemas/", "#/$defs/"));
    validators.set(key, z.fromJSONSchema(standalone));
  }
  return validators.get(key);
}

async function call(caller, operation, { body, query = "", fails = false, ...inPath } = {}) {
  const [method, ending] = operation.split(" ");
  const route = ending.startsWith("/") ? ending : `/api/v1/${ending}`;
  const { requestBody, responses } = document.paths[route][method];
  if (requestBody) published(requestBody.content).parse(body ?? {});
  const path = route.replace(/\{(\w+)\}/g, (_, name) => inPath[name]);
  const answer = await caller[method](path + query, body);
  expect(answer.status in responses, `${operation}: ${answer.text}`).toBe(!fails);
  const { content } = responses[fails ? "default" : answer.status];
  expect(
    published(content).safeParse(
      answer.body ?? (Object.keys(content)[0].startsWith("text/") ? answer.text : null),
    ).error,
    operation,
  ).toBeUndefined();
  if (!fails) called.add(`${method} ${route}`);
  return answer.body;
}

async function accounts() {
  const login = { username: freshName(), password: PASSWORD };
  await call(nobody, "get /api/health");
  await call(nobody, "get /api/live");
  await call(nobody, "get openapi.json");
  await call(nobody, "post users", { body: login });
  await call(nobody, "post users", { body: login, fails: true });
  const { token } = await call(nobody, "post tokens", { body: login });
  const one = { ...client(site.url, { Authorization: `Bearer ${token}` }), ...login };
  await call(one, "get me");
  await call(one, "post language", { body: { locale: "en" } });
  await call(one, "post me/password", {
    body: { currentPassword: PASSWORD, newPassword: PASSWORD },
  });
  const spare = await call(one, "post me/tokens", { body: { name: "spare", scopes: ["read"] } });
  await call(one, "get me/tokens");
  await call(one, "delete me/tokens/{id}", spare);
  return one;
}

function offer(one, two, terms = {}) {
  const settings = { ...LONG_GAME, first: 0 };
  const body = { kind: "force-up", opponents: [two?.username ?? null], settings, ...terms };
  return call(one, "post challenges", { body });
}

async function games(one, two) {
  await call(one, "post challenges/{id}/cancel", await offer(one, two));
  const declined = await call(two, "post challenges/{id}/decline", await offer(one, two));
  await call(one, "post challenges/{id}/dismiss", declined);
  const terms = { listed: true, rated: true, clock: { turnSeconds: 86_400, strict: true } };
  const open = await offer(one, null, terms);
  await call(one, "get challenges");
  await call(nobody, "get lobby");
  await call(nobody, "get challenges/{id}", open);
  const { gameId: id } = await call(two, "post challenges/{id}/accept", {
    id: open.id,
    body: { seat: { color: "lime" }, nonce: "n" },
  });

  await call(one, "get games/{id}/actions", { id });
  const turn = (...actions) => ({ version: 1, requestId: "request-1", actions });
  await call(one, "post games/{id}/turns", { id, body: turn(REFUSED), fails: true });
  await call(one, "post games/{id}/turns", { id, body: turn(CHANCE, REFUSED) });
  await call(one, "post games/{id}/draw", { id, body: { action: "offer" } });
  await call(one, "post games/{id}/messages", { id, body: { text: "Hello" } });
  await call(two, "get games/{id}/messages", { id, query: "?before=2" });
  await call(two, "post games/{id}/seen", { id, body: { version: 1, message: 1 } });
  await call(one, "post games/{id}/watchable", { id, body: { watchable: true } });
  await call(nobody, "get games/{id}", { id });
  await call(one, "get me/activity");
  await call(one, "post games/{id}/resign", { id });
  await call(one, "post games/{id}/rematch", { id });
  await call(two, "get games/{id}", { id, query: "?since=0" });
  await call(two, "get games/{id}/record", { id });
  await call(two, "get games");
}

async function computer(one) {
  const { gameId: id } = await offer(one, null, { opponents: [{ computer: 2 }] });
  await call(one, "get games/{id}", { id });
  await call(one, "post games/{id}/resign", { id });
  await call(one, "get games/{id}/record", { id });
}

async function clocks(one, two) {
  const friendly = await offer(one, two, { clock: { turnSeconds: 86_400 } });
  const { gameId: id } = await call(two, "post challenges/{id}/accept", friendly);
  await call(two, "post games/{id}/extend", { id });
  await call(two, "post games/{id}/claim", { id, fails: true });
  await call(one, "post me/vacation", { body: { days: 2 } });
  await call(one, "get me/vacation");
  await call(two, "get games/{id}", { id });
  await call(one, "delete me/vacation");
  await call(client(site.url, { Authorization: `Bearer ${CRON_SECRET}` }), "get sweep");
}

async function livePlay(one) {
  const { token } = await call(nobody, "post guests");
  const guest = client(site.url, { Authorization: `Bearer ${token}` });
  await call(guest, "post me/name", { body: { username: freshName() } });
  await call(guest, "post me/link");
  await call(guest, "post me/presence", { body: { hidden: false } });
  const body = { kind: "force-up", pace: "3+2" };
  await call(one, "post pairing", { body });
  const { gameId: id } = await call(guest, "post pairing", { body });
  await call(one, "delete pairing");
  await call(one, "post games/{id}/presence", { id, body: { present: true } });
  await call(guest, "post games/{id}/abort", { id });
  await call(guest, "get games/{id}/record", { id });
  await call(guest, "post me/register", { body: { username: freshName(), password: PASSWORD } });
}

async function mastery(one, two) {
  const { id, version } = await newGame(one, two, LONG_GAME, { match: 3 });
  const plans = [{ if: [], drops: [0], then: [{ type: "rotate-180" }] }];
  await call(two, "post games/{id}/plans", { id, body: { version, plans } });
  await call(two, "post games/{id}/note", { id, body: { text: "Hello" } });
  await call(one, "post me/avatar", { body: { avatar: "owl" } });
  for (const end of ["", "/plans", "/note"]) await call(two, `get games/{id}${end}`, { id });
  const { gameId } = await call(one, "post local-games", { body: { record: localRecord(1) } });
  for (const end of ["", "/achievements"]) await call(one, `get games/{id}${end}`, { id: gameId });
  await call(one, "post force-up/progress", { body: { reports: [{ type: "lesson", steps: 2 }] } });
  await call(one, "get force-up/progress");
}

async function people(one, { username }) {
  await call(one, "post me/people", { body: { username, action: "befriend" } });
  await call(one, "get me/people");
  await call(one, "get users/{username}", { username });
  await call(nobody, "get leaderboard", { query: "?kind=force-up" });
}

async function alerts(one, two) {
  await call(one, "post me/email", {
    body: { address: freshAddress(), currentPassword: PASSWORD },
  });
  const ticket = ticketIn(mailbox.messages.pop().text);
  await call(nobody, "post email-confirmations", { body: { ticket } });
  await call(one, "post me/webhook", { body: { url: receiver.url } });
  await call(one, "post me/push", { body: pushBrowser(receiver.url).subscription });
  await call(one, "get me/alerts");
  await offer(two, one);
  await eventually(() => mailbox.messages).toHaveLength(1);
  const [, id] = mailbox.messages[0].text.match(/\/unsubscribe\/(\w+)/);
  const unredirected = { get: (path) => rawRequest(site.url, "GET", path) };
  await call(unredirected, "get channels/{id}/unsubscribe", { id });
  await call(nobody, "post channels/{id}/unsubscribe", { id });
  await call(one, "post me/email/mode", { body: { mode: "digest", digestHour: 7 } });
  await call(one, "post me/push/remove", { body: { endpoint: receiver.url } });
  await call(one, "delete me/webhook");
  await call(one, "delete me/email/unconfirmed");
  await call(one, "delete me/email");
  const none = { email: null, webhook: null, pushEndpoints: [] };
  expect(await call(one, "get me/alerts")).toMatchObject(none);
}

async function city(one, two) {
  const { gameId: id } = await call(two, "post challenges/{id}/accept", {
    ...(await call(one, "post challenges", { body: { kind: "city-destroyer" } })),
    body: { seat: { monster: "destroyer" } },
  });
  // Only a game that both have played pays points.
  for (let game = await ok(one.get(`games/${id}`)); game.turn < 3;)
    ({ game } = await ok(sendTurn([one, two][game.toMove[0]], game, [lastBuilding(game.state)])));
  await call(two, "post games/{id}/resign", { id });
  await call(one, "get games/{id}/record", { id });
  await call(one, "get city-destroyer/progress");
  await call(one, "post city-destroyer/purchases", { body: { item: "hint" } });
  await call(one, "post city-destroyer/purchases", { body: { item: "plague" }, fails: true });
  await call(one, "get city-destroyer/leaderboard", { query: "?among=friends" });
}

async function blocks(one) {
  const body = { kind: "falling-blocks", opponents: [] };
  const { gameId: id } = await call(one, "post challenges", { body });
  const { game } = await ok(sendTurn(one, { id, version: 1 }, [{ type: "start" }]));
  const log = { inputs: [[0, "drop"]], ticks: 1 };
  await call(one, "post falling-blocks/runs/{id}", { id, body: { seat: 0, from: 0, ...log } });
  await call(one, "get falling-blocks/runs/{id}", { id, query: "?seat=0" });
  expect((await ok(one.get("me/export"))).fallingBlocks.runsUnderWay).toEqual([
    { gameId: id, ...log },
  ]);
  const turn = {
    version: game.version,
    requestId: "a-run-ends",
    actions: [{ type: "finish", ...log }],
  };
  await call(one, "post games/{id}/turns", { id, body: turn });
  await call(one, "get falling-blocks/scores");
}

async function cards(one) {
  const { definition } = await call(nobody, "get cards/games/{id}", { id: "rummy" });
  await call(nobody, "get cards/rules");
  await call(nobody, "post cards/rules/validation", {
    body: { category: "computer", rule: { rule: "skip" } },
  });
  await call(nobody, "post cards/validation", { body: { definition } });
  const { id } = await call(one, "post cards/drafts", { body: { definition, original: "rummy" } });
  await call(one, "post cards/drafts/{id}", { id, body: { revision: 1, definition } });
  await call(one, "post cards/drafts/{id}/publish", {
    id,
    body: { revision: 1, visibility: "listed" },
  });
  await call(one, "get cards/drafts");
  await call(one, "get cards/drafts/{id}", { id });
  await call(nobody, "get cards/games", { query: "?q=rummy" });
  await call(one, "post cards/games/{id}/favourite", { id, body: { favourite: true } });
  await call(one, "get cards/favourites");
  await call(one, "post cards/games/{id}/comments", { id, body: { text: "Hello" } });
  await call(nobody, "get cards/games/{id}/comments", { id });
  await call(nobody, "get cards/games/{id}", { id });
  const body = { kind: "cards", settings: { definition: id }, opponents: [{ computer: 3 }] };
  const game = { id: (await call(one, "post challenges", { body })).gameId };
  const turn = { version: 1, requestId: "a-first-draw", actions: [{ type: "act", option: 0 }] };
  await call(one, "post games/{id}/turns", { ...game, body: turn });
  await call(one, "post games/{id}/questions", { ...game, body: { question: "And now?" } });
  await call(one, "delete cards/drafts/{id}", { id });
}

async function community(one, two) {
  const { id, code } = await call(one, "post clubs", { body: { name: "Ours" } });
  await call(two, "post clubs/{id}/join", { id, body: { code } });
  await call(one, "post clubs/{id}", { id, body: { open: true } });
  const post = await call(two, "post clubs/{id}/messages", { id, body: { text: "Hello" } });
  await call(one, "post posts/{id}", { ...post, body: { action: "pin" } });
  const terms = {
    name: "Cup",
    clubId: id,
    format: "ladder",
    kind: "force-up",
    clock: { turnSeconds: 86_400 },
  };
  const cup = await call(one, "post tournaments", { body: terms });
  for (const player of [two, one]) await call(player, "post tournaments/{id}/join", cup);
  const [top, below] = (await call(one, "post tournaments/{id}/start", cup)).standings.map(
    ({ username }) => (username === one.username ? one : two),
  );
  const { gameId } = await call(below, "post tournaments/{id}/play", {
    ...cup,
    body: { opponent: top.username },
  });
  for (const end of ["", "/games", "/results.csv"])
    await call(one, `get tournaments/{id}${end}`, cup);
  await call(two, "post tournaments/{id}/leave", cup);
  await call(one, "post games/{id}/comments", { id: gameId, body: { text: "Hello" } });
  await call(one, "get games/{id}/comments", { id: gameId });
  await call(one, "post tournaments/{id}/decisions", { ...cup, body: { type: "end" } });
  for (const end of ["", "/members", "/games", "/messages"])
    await call(one, `get clubs/{id}${end}`, { id });
  await call(one, "get tournaments", { query: `?clubId=${id}` });
  await call(one, "get clubs");
  await call(one, "post clubs/{id}/members", {
    id,
    body: { username: two.username, action: "mute" },
  });
  await moderation(await newPlayer(site.url), two, one, gameId);
  await call(two, "post clubs/{id}/leave", { id });
}

async function moderation(one, two, reporter, gameId) {
  const { username } = two;
  await runAdmin(site, "operator", one.username);
  const { id: reportId } = await call(reporter, "post reports", {
    body: { username, gameId, reason: "Why" },
  });
  await call(one, "post moderation/measures", {
    body: { type: "annul", gameId, reportId, reason: "Why" },
  });
  await call(two, "get games/{id}/record", { id: gameId });
  for (const list of ["reports", "measures"]) await call(one, `get moderation/${list}`);
  await call(one, "get moderation/players", { query: `?q=${username}` });
  await call(two, "post me/notices/{id}/dismiss", (await call(two, "get me/notices")).notices[0]);
  await call(one, "post notice", { body: { text: "Hello" } });
  await call(nobody, "get notice");
  await call(one, "post invitations");
  await call(one, "get operator/status");
  await call(client(site.url, { Authorization: `Bearer ${CRON_SECRET}` }), "get metrics");
}

async function ownership(one, two) {
  const [{ username }, currentPassword] = [one, PASSWORD];
  await call(one, "post me/bot");
  await call(one, "get me/export");
  await call(nobody, "post password-resets", { body: { who: username } });
  const { code } = await call(one, "post me/recovery-code", { body: { currentPassword } });
  await call(nobody, "post password-resets/complete", {
    body: { username, recoveryCode: code, newPassword: PASSWORD },
  });
  await call(two, "post me/delete", { body: { username: two.username, currentPassword } });
}

test("real requests and answers of every operation fit its schemas", async () => {
  const [one, two] = [await accounts(), await newPlayer(site.url)];
  for (const part of [
    livePlay,
    games,
    computer,
    clocks,
    mastery,
    people,
    city,
    blocks,
    cards,
    community,
    alerts,
    ownership,
  ])
    await part(one, two);

  // A claim succeeds only after real time has passed. It answers as giving more time does.
  const [claim, extend] = ["claim", "extend"].map((end) => `/api/v1/games/{id}/${end}`);
  expect(document.paths[claim].post.responses).toEqual(document.paths[extend].post.responses);
  const operations = Object.entries(document.paths).flatMap(([route, methods]) =>
    Object.keys(methods).map((method) => `${method} ${route}`),
  );
  expect([...called, `post ${claim}`].sort()).toEqual(operations.sort());
});
