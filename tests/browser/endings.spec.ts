import { newGame, ok } from "../kit/api";
import { expect, test } from "../kit/browser";
import { ratedGame } from "../kit/games";
import { button, note } from "../kit/pages/table-page";

async function bothAtTheBoard(visit, players, settings) {
  const game = await newGame(...players, settings);
  const pages = await Promise.all(players.map((player) => visit(`/games/${game.id}`, { player })));
  await expect(button(pages[0], "End turn")).toBeEnabled();
  await expect(button(pages[1], "Full screen")).toBeVisible();
  return { game, pages };
}

async function fromMenu(page, name) {
  await button(page, "Menu").click();
  await button(page, name).click();
}

test("a draw is offered, declined, offered again and accepted", async ({ visit, players }) => {
  const [one, other] = (await bothAtTheBoard(visit, players)).pages;
  await fromMenu(one, "Offer a draw");
  await button(other, "Draw offered").click();
  await expect(one.getByText("Offer sent")).toBeVisible();
  await button(other, "Decline").click();
  await expect(one.getByText("Offer sent")).toBeHidden();

  await fromMenu(other, "Offer a draw");
  await button(one, "Draw offered").click();
  await button(one, "Accept the draw").click();
  for (const page of [one, other])
    await expect(note(page)).toHaveText("It's a drawBoth players agreed to it.");
});

test("resigning asks first, and works on the opponent's turn", async ({ visit, players }) => {
  const [one, other] = (await bothAtTheBoard(visit, players)).pages;
  await fromMenu(other, "Resign");
  await button(other, "Keep playing").click();
  await expect(note(other)).toContainText("Waiting for");
  await fromMenu(other, "Resign");
  await other
    .getByRole("dialog", { name: "Resign this game?" })
    .getByRole("button", { name: "Resign" })
    .click();
  await expect(note(one)).toHaveText(`You won!${players[1].username} resigned.`);
});

test("a rematch takes both players to the same terms, and leaves their saved set-up alone", async ({
  visit,
  players,
}) => {
  const { game, pages } = await bothAtTheBoard(visit, players, { preset: "standard" });
  const [one, other] = pages;
  await one.goto("/new");
  await expect(button(one, "Get the link")).toBeEnabled();
  await one.getByRole("radio", { name: /Epic/ }).check();
  await ok(players[0].post(`games/${game.id}/resign`));
  await one.goto(`/games/${game.id}`);

  await button(one, "Rematch").click();
  await expect(note(other)).toContainText(`${players[0].username} wants a rematch.`);
  await button(other, "Accept the rematch").click();
  await expect(note(other)).toContainText("Your turn");
  await expect(note(one)).toContainText("Waiting for");
  await expect(one.getByRole("grid")).toHaveAccessibleName("Board, 6 rows by 6 columns");
  await one.goto("/new");
  await expect(one.getByRole("radio", { name: /Epic/ })).toBeChecked();
});

test("a rematch can be declined at the board, and whoever offered it is told", async ({
  visit,
  players,
}) => {
  const { game, pages } = await bothAtTheBoard(visit, players);
  await ok(players[0].post(`games/${game.id}/resign`));
  await button(pages[0], "Rematch").click();
  await expect(button(pages[0], "Cancel the rematch")).toBeEnabled();
  await button(pages[1], "Decline").click();
  await expect(note(pages[0])).toContainText("Your offer of a rematch was declined.");
});

test("an offer of a rematch leaves the ending in view, and one cancelled elsewhere is not called declined", async ({
  visit,
  players: [one, two],
}) => {
  const game = await ratedGame(one, two);
  const page = await visit(`/games/${game.id}`, { player: one });
  await button(page, "End turn").focus();
  await ok(two.post(`games/${game.id}/resign`));
  await expect(page.locator(".table-actions")).toBeFocused();

  const offer = await ok(one.post(`games/${game.id}/rematch`));
  await expect(note(page)).toContainText(/resigned\. Your rating: 1500 → \d+\. You have offered/);
  const asked = page.waitForResponse(`**/api/v1/challenges/${offer.id}`);
  await ok(one.post(`challenges/${offer.id}/cancel`));
  await (await asked).finished();
  await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );
  await expect(button(page, "Rematch")).toBeVisible();
  await expect(note(page)).toContainText("You won!");
});
