import { expect, PHONE, test } from "../kit/browser";
import { afterComputer, newComputerGame } from "../kit/games";
import { button, expectBoard, note } from "../kit/pages/table-page";

const NAME = "Computer, level 3";

test("a player sees the computer think and reply, resigns, and gets a rematch at once", async ({
  visit,
  players: [player],
}) => {
  const game = await newComputerGame(player, 3);
  // Polls are held back, so that the thinking stays on screen however quick it is.
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const prepare = (page) => page.route(/\?since=/, (route) => held.then(() => route.continue()));
  const page = await visit(`/games/${game.id}`, { player, prepare, ...PHONE });
  await expect(page).toHaveTitle(new RegExp(`Game with ${NAME}`));
  await expect(page.getByRole("heading", { name: /^Juno/ })).toBeVisible();
  await expect(page.getByRole("button", { name: /chat/i })).toHaveCount(0);

  await button(page, "End turn").click();
  await expect(note(page)).toContainText("The computer is thinking…");
  await expect(page.locator(".table-offer")).toHaveCount(0);
  release();
  await expect(note(page)).toContainText("Your turn");
  await expectBoard(page, (await afterComputer(player, game)).state.board);

  await button(page, "Menu").click();
  await expect(button(page, "Resign")).toBeVisible();
  await expect(button(page, "Offer a draw")).toHaveCount(0);
  await expect(page.getByRole("link", { name: NAME })).toHaveCount(0);
  await button(page, "Resign").click();
  await page
    .getByRole("dialog", { name: "Resign this game?" })
    .getByRole("button", { name: "Resign" })
    .click();
  await expect(note(page)).toContainText("Juno won");

  await button(page, "Rematch").click();
  await expect(page).not.toHaveURL(new RegExp(game.id));
  await expect(note(page)).toContainText("Your turn");
  await page.goto("/");
  await expect(page.getByRole("link", { name: new RegExp(NAME) })).toHaveCount(2);
});
