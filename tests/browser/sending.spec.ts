// Everything that can come between a player's turn and the server.
import { newGame, ok, PASSWORD, sendTurn } from "../kit/api";
import { expect, test } from "../kit/browser";
import { shortenHolds } from "../kit/pages/holds";
import { aim, button, drawnBoard, expectBoard, note, power } from "../kit/pages/table-page";

const END_TURN = [{ type: "end-turn" }];
const TURNS = "**/turns";
const POLLS = "**/api/v1/games/*?since=*";

async function openGame(visit, [mover, opponent], options = {}) {
  const game = await newGame(mover, opponent);
  const page = await visit(`/games/${game.id}`, { player: mover, ...options });
  await expect(button(page, "End turn")).toBeEnabled();
  const actionsPlayed = async () => {
    const { events } = await ok(mover.get(`games/${game.id}?since=${game.version}`));
    return events.map((event) => event.action.type);
  };
  return { game, page, actionsPlayed };
}

test("a double click sends one turn, and Sent appears only after the answer", async ({
  visit,
  players,
}) => {
  const { page, actionsPlayed } = await openGame(visit, players);
  const held = [];
  await page.route(TURNS, (route) => held.push(route));
  await button(page, "End turn").dblclick();
  await expect(note(page)).toHaveText("Sending…");
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(note(page)).toContainText("Sent. Waiting for");
  expect([held.length, await actionsPlayed()]).toEqual([1, ["end-turn"]]);
});

test("a turn whose answer is lost is sent again under the same id, and played once", async ({
  visit,
  players,
}) => {
  // From the start, since a poll that the site already holds would bring the turn.
  const prepare = (page) => page.route(POLLS, (route) => route.abort());
  const { page, actionsPlayed } = await openGame(visit, players, { prepare });
  const ids = [];
  await page.route(TURNS, async (route) => {
    ids.push(route.request().postDataJSON().requestId);
    const response = await route.fetch();
    await (ids.length === 1 ? route.abort() : route.fulfill({ response }));
  });
  await power(page, "rotate-180").click();
  await button(page, "End turn").click();
  await expect(note(page)).toContainText("Not confirmed");
  await expect(page.locator(".board")).toHaveAttribute("data-staged");
  await button(page, "End turn").click();
  await expect(page.locator(".piece")).toHaveCount(2);
  expect([ids[1], await actionsPlayed()]).toEqual([ids[0], ["rotate-180", "end-turn"]]);
});

test("a power with chance says that it is final, takes the staged ones along, and ends undo", async ({
  visit,
  players,
}) => {
  const { page, actionsPlayed } = await openGame(visit, players);
  await power(page, "rotate-180").click();
  await expect(power(page, "shuffle-row")).toContainText("Final");
  await aim(page, { type: "shuffle-row", row: 4 });
  await expect(note(page)).toContainText("there is no undo");
  expect(await actionsPlayed()).toEqual([]);

  await button(page, "Play it: no undo").dblclick();
  await expect(note(page)).toContainText("Still your turn");
  await expect(button(page, "Undo")).toBeDisabled();
  expect(await actionsPlayed()).toEqual(["rotate-180", "shuffle-row"]);
  await page.getByRole("link", { name: "Back to your games" }).click();
  await expect(page.getByText("Your turn is still open")).toBeVisible();
});

test("staged moves show in the list of games, and survive a reload and a new sign-in", async ({
  visit,
  players,
}) => {
  const { page, actionsPlayed } = await openGame(visit, players);
  await power(page, "rotate-180").click();
  const staged = await drawnBoard(page);
  await page.goto("/");
  await page.getByRole("link", { name: /Your turn is still open/ }).click();
  await page.waitForURL(/games/);
  await page.reload();
  await expect(note(page)).toContainText("Not sent yet");

  await page.context().clearCookies();
  await button(page, "End turn").click();
  await expect(note(page)).toContainText("Nothing was sent, and your moves are kept");
  await note(page).getByRole("link", { name: "Sign in" }).click();
  await page.getByLabel("Username").fill(players[0].username);
  await page.getByLabel("Password").fill(PASSWORD);
  await button(page, "Sign in").click();
  await expect(note(page)).toContainText("Not sent yet");
  await expectBoard(page, staged);
  await button(page, "End turn").click();
  await expect(note(page)).toContainText("Sent.");
  expect(await actionsPlayed()).toEqual(["rotate-180", "end-turn"]);
});

test("a move on an old board gets the fresh board and an explanation", async ({
  visit,
  players,
}) => {
  let asleep = true;
  const prepare = (page) =>
    page.route(POLLS, (route) => (asleep ? route.fulfill({ status: 304 }) : route.continue()));
  const { game, page } = await openGame(visit, players, { prepare });
  const elsewhere = await ok(sendTurn(players[0], game, END_TURN));
  const { game: fresh } = await ok(sendTurn(players[1], elsewhere.game, END_TURN));
  await page.route(TURNS, (route) => ((asleep = false), route.continue()));
  await power(page, "rotate-180").click();
  await button(page, "End turn").click();
  await expect(note(page)).toContainText("The game had moved on");
  await expectBoard(page, fresh.state.board);
  await expect(power(page, "rotate-180")).toBeEnabled();
});

test("a page polls every two seconds, slows as it idles, rests while hidden and wakes at once", async ({
  visit,
  players,
}) => {
  // The page's clock is driven by hand, and its polls are answered without the network.
  const prepare = async (page) => {
    await page.clock.install();
    await page.addInitScript(() => {
      const realFetch = fetch;
      window.polls = 0;
      window.fetch = async (url, init) =>
        String(url).includes("?since=")
          ? (window.polls++, new Response(null, { status: 304 }))
          : realFetch(url, init);
    });
  };
  const { page } = await openGame(visit, players, { prepare });
  await page.clock.pauseAt(Date.now() + 600_000);
  const pollsDuring = async (act) => {
    await page.evaluate(() => (window.polls = 0));
    await act();
    return page.evaluate(() => window.polls);
  };
  const fire = (type) => () => page.evaluate((type) => dispatchEvent(new Event(type)), type);
  const setHidden = (value) => () =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);

  expect(await pollsDuring(fire("focus"))).toBe(1);
  expect(await pollsDuring(() => page.clock.runFor(21_000))).toBe(10);
  await page.clock.runFor(1_800_000);
  expect(await pollsDuring(() => page.clock.runFor(120_000))).toBe(4);
  expect(await pollsDuring(fire("online"))).toBe(1);
  await setHidden(true)();
  expect(await pollsDuring(() => page.clock.runFor(120_000))).toBe(0);
  expect(await pollsDuring(setHidden(false))).toBe(1);
});

test("an unchanged poll is answered with 304", async ({ visit, players }) => {
  const { page } = await openGame(visit, players, { prepare: shortenHolds });
  const answer = await page.waitForResponse(
    (response) => response.status() === 304 && response.url().includes("since"),
  );
  expect(await answer.request().headerValue("if-none-match")).toBe(
    await answer.headerValue("etag"),
  );
});

test("no page of a running game holds its seed", async ({ visit, players }) => {
  const { game, page } = await openGame(visit, players);
  const pages = ["/", `/games/${game.id}`, `/games/${game.id}/replay`];
  const sources = await Promise.all(
    pages.map(async (path) => (await page.request.get(path)).text()),
  );
  const { fairness } = (await ok(players[0].post(`games/${game.id}/resign`))).game;
  expect(sources[1]).toContain(fairness.commitment);
  expect(sources.filter((source) => source.includes(fairness.seed))).toEqual([]);
});
