import { expect, PHONE, test } from "../kit/browser";
import {
  aim,
  button,
  expectBoard,
  line,
  note,
  position,
  power,
  rows,
} from "../kit/pages/table-page";

const BOARD = rows(". . . .", ". . . .", "5 . . 7", "1 2 4 3");
const SET = ["swap-rows", "swap-cols", "pull-out-bottom"];

test("powers are staged, undone one at a time, and cost nothing until the turn ends", async ({
  visit,
}) => {
  const page = await visit("/play", position(BOARD, SET));
  await expect(button(page, "Undo")).toBeDisabled();
  await aim(page, { type: "swap-rows", rows: [2, 3] });
  await aim(page, { type: "pull-out-bottom", col: 0 });
  await expectBoard(page, rows(". . . .", ". . . .", ". . . 3", "1 2 4 7"));
  await expect(note(page)).toContainText("Not sent yet");
  await expect(page.locator(".board")).toHaveAttribute("data-staged");
  await expect(power(page, "swap-rows")).toContainText("Sits out 2 more turns");

  await button(page, "Undo").click();
  await expectBoard(page, rows(". . . .", ". . . .", "1 . . 3", "5 2 4 7"));
  await button(page, "Undo").click();
  await expectBoard(page, BOARD);
  await expect(page.locator(".board")).not.toHaveAttribute("data-staged");
  await expect(power(page, "swap-rows")).toBeEnabled();
});

test("only legal targets light up, and Escape, Cancel or another power ends the choice", async ({
  visit,
}) => {
  const page = await visit(
    "/play",
    position(BOARD, ["pull-out-left", "pull-out-top", "swap-cols"]),
  );
  const lit = page.locator(".targets [data-lit]");
  await power(page, "pull-out-left").click();
  expect(await lit.evaluateAll((all) => all.map((one) => one.ariaLabel))).toEqual([
    "Row 3",
    "Row 4",
  ]);
  await expect(line(page, "row", 0)).toBeDisabled();
  await page.keyboard.press("Escape");
  await expect(lit).toHaveCount(0);

  await power(page, "pull-out-left").click();
  await power(page, "swap-cols").click();
  await expect(page.getByRole("group", { name: "Choose a column" })).toBeVisible();
  await button(page, "Cancel").click();
  await expect(lit).toHaveCount(0);

  await power(page, "pull-out-top").click({ force: true });
  await expect(note(page)).toContainText("nothing to act on");
  await expectBoard(page, BOARD);
});

test("after two empty rows, a third choice is swapped with the second", async ({ visit }) => {
  const board = rows(". . .", ". . .", "3 . .", "1 2 .");
  const page = await visit("/play", position(board, SET));
  await aim(page, { type: "swap-rows", rows: [0, 1] });
  await expect(line(page, "row", 1)).toHaveAttribute("aria-pressed", "true");
  await line(page, "row", 3).click();
  await expect(note(page)).toContainText("Swap rows (2 and 4)");
});

test("a move that hands the opponent the win is held back with a warning", async ({ visit }) => {
  const board = rows(". . . .", ". . . 9", "6 . 8 7", "2 1 4 3");
  const page = await visit("/play", position(board, SET));
  await aim(page, { type: "swap-cols", cols: [1, 2] });
  await expect(page.getByRole("dialog", { name: "That would win it for Sky" })).toBeVisible();
  await button(page, "Take it back").click();
  await expectBoard(page, board);

  await aim(page, { type: "swap-cols", cols: [1, 2] });
  await button(page, "Play it anyway").click();
  await button(page, "End turn and lose").click();
  await expect(note(page)).toContainText("Sky won");
});

test("a move that makes both rectangles wins for the mover, with no warning", async ({ visit }) => {
  const page = await visit(
    "/play",
    position(rows(". . . .", ". . . 9", "5 6 7 8", "1 2 3 4"), SET),
  );
  await aim(page, { type: "swap-cols", cols: [1, 2] });
  await button(page, "End turn and win").click();
  await expect(note(page)).toContainText("Amber won");
  await expect(page.locator("[data-winning]")).toHaveCount(4);
  await button(page, "Play again").click();
  await expect(note(page)).toContainText("Sky to move");
});

test("ending the turn on a full board says beforehand that it draws", async ({ visit }) => {
  const page = await visit("/play", position(rows("7 8 9", "4 5 6", "1 2 3"), SET));
  await button(page, "End turn and draw").click();
  await expect(note(page)).toContainText("It's a draw");
});

test("a control shows above its column, and steers the next drop", async ({ visit }) => {
  const page = await visit(
    "/play",
    position(BOARD, ["control-opponent", "swap-cols", "swap-rows"]),
  );
  await aim(page, { type: "control-opponent", col: 1 });
  await expect(page.getByRole("region", { name: "Powers of Sky" })).toContainText("Next in B");
  await expect(page.locator(".marker")).toHaveAttribute("data-color", "sky");
  await button(page, "End turn").click();
  await expectBoard(page, rows(". . . .", ". . . .", "5 8 . 7", "1 2 4 3"));
  await expect(page.locator(".marker")).toHaveCount(0);
});

test("a tap on one of the opponent's powers explains it and its cooldown", async ({ visit }) => {
  const page = await visit("/play", {
    ...PHONE,
    ...position(BOARD, SET, { readyOn: { "rotate-cw": 10 } }),
  });
  await power(page, "rotate-cw").tap();
  await expect(note(page)).toHaveText(
    "Rotate rightTurns the board clockwise. Sits out 1 more turn.",
  );
});

test("one person sets up a draft, picks for both sides, and finds the game after a reload", async ({
  visit,
}) => {
  const page = await visit("/new?by=screen");
  await expect(button(page, "Start playing")).toBeEnabled();
  for (const name of [/Custom/, "Draft them"]) await page.getByRole("radio", { name }).check();
  await button(page, "Powers each: one fewer").dblclick();
  await page
    .getByRole("group", { name: "Who moves first?" })
    .getByRole("radio", { name: "Amber" })
    .check();
  await button(page, "Start playing").click();

  const picks = ["rotate-cw", "swap-rows", "shuffle-row", "swap-cols", "control-own", "rotate-180"];
  for (const [index, name] of picks.entries()) {
    await expect(note(page)).toContainText(`${index % 2 ? "Amber" : "Sky"} to move`);
    await page.locator(`.draft-pool [data-power="${name}"]`).click();
    await button(page, "Pick it").click();
  }
  await page.reload();
  const amber = page.getByRole("region", { name: "Powers of Amber" }).locator(".power-name");
  await expect(amber).toHaveText(["Swap rows", "Swap columns", "Half turn"]);
  await expect(page.locator(".piece")).toHaveCount(1);
});

test("a turn can be played by keyboard alone, and a screen reader hears what happened", async ({
  visit,
}) => {
  const page = await visit("/play", position(BOARD, SET));
  const focused = page.locator(":focus");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page
    .getByRole("grid", { name: "Board, 4 rows by 4 columns" })
    .getByRole("gridcell")
    .first()
    .focus();
  await press("ArrowDown", "ArrowDown");
  await expect(focused).toHaveAccessibleName("A3: Amber, Amber");
  await press("ArrowRight");
  await expect(focused).toHaveAccessibleName("B3: empty");

  await press("Tab", "Tab", "Enter");
  await expect(focused).toHaveAccessibleName("Column A");
  await press("Enter", "ArrowRight", "Enter");
  await expect(power(page, "swap-cols")).toBeFocused();
  const announced = page.locator("main > [role=status]");
  await expect(announced).toContainText("Amber used Swap columns (A and B). Not sent yet");

  await press("Tab", "Tab", "Tab", "Enter");
  await expect(announced).toHaveText(/A block fell to [A-D]\d for Sky\. Sky to move/);
});

test("the full-screen button enters full screen", async ({ visit }) => {
  const page = await visit("/play", position(BOARD, SET));
  await button(page, "Full screen").click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe("HTML");
});

test("every colour has a symbol of its own", async ({ visit }) => {
  const page = await visit("/new");
  const symbols = page.getByRole("group", { name: "Your colour" }).locator(".cube path");
  const paths = await symbols.evaluateAll((all) => all.map((path) => path.getAttribute("d")));
  expect(new Set(paths).size).toBe(6);
});

test("a double click on Cancel leaves the staged powers alone", async ({ visit }) => {
  const page = await visit("/play", position(BOARD, SET));
  await aim(page, { type: "pull-out-bottom", col: 0 });
  await power(page, "swap-cols").click();
  await button(page, "Cancel").dblclick();
  await expect(note(page)).toContainText("Not sent yet");
});
