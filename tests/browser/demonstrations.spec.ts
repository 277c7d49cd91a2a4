import { expect, PHONE, test } from "../kit/browser";
import { expectAccessible } from "../kit/pages/axe";
import { button, drawnBoard, rows, started, watchAnimations } from "../kit/pages/table-page";

const stageOf = (page) => page.getByRole("region", { name: "Demonstration" });

test("one board plays the power that is chosen, and only when it is asked to", async ({
  visit,
}) => {
  const page = await visit("/rules", { reducedMotion: "no-preference", prepare: watchAnimations });
  const stage = stageOf(page);
  await expect(page.getByRole("button", { name: /^Watch ./ })).toHaveCount(20);
  await expect(button(stage, "Watch")).toBeEnabled();
  expect(await started(page)).toEqual([]);

  await button(page, "Watch Rotate right").press("Enter");
  await expect.poll(() => started(page)).toContain("turn");
  await button(page, "Watch Control: rival").press("Enter");
  await expect.poll(() => started(page)).toContain("settle");
  await expect(stage).toHaveAttribute("data-animating", "false");
  await expect(stage.getByRole("gridcell", { name: "C4: Sky" })).toBeVisible();
  await expect(stage.getByRole("status")).toContainText("A block fell to C4 for Sky.");
});

test("on a phone with reduced motion, the board stays in view and shows the result at once", async ({
  visit,
}) => {
  const page = await visit("/rules", { ...PHONE, colorScheme: "light", prepare: watchAnimations });
  const stage = stageOf(page);
  await button(page, "Watch Pull out bottom").tap();
  await expect(stage).toContainText("Pull out bottom (column B)");
  await expect(stage).toBeInViewport({ ratio: 1 });
  expect(await drawnBoard(stage)).toEqual(rows(". . . .", ". . . .", ". 7 6 .", "3 1 5 4"));
  expect(await started(page)).toEqual([]);
  await expectAccessible(page);
});
