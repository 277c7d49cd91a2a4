import { readFile } from "node:fs/promises";
import { newGame, ok, sendTurn } from "../kit/api";
import { asPhoneSeesIt, expect, PHONE, test } from "../kit/browser";
import { expectAccessible } from "../kit/pages/axe";
import { chooseFile } from "../kit/pages/record-page";
import { button, expectBoard, note } from "../kit/pages/table-page";
import { alterDrop, passedRecord } from "../kit/records";

async function downloaded(page, trigger) {
  const [download] = await Promise.all([page.waitForEvent("download"), trigger.click()]);
  return readFile(await download.path(), "utf8");
}

test("a game shows its hash while it runs, and its download verifies for a visitor on plain HTTP", async ({
  visit,
  players,
  site,
}) => {
  const running = await newGame(...players);
  await ok(sendTurn(players[0], running, [{ type: "end-turn" }]));
  const { commitment } = running.fairness;
  const page = await visit(`/games/${running.id}/replay`, { player: players[0] });
  await button(page, "Verify").click();
  await expect(page.getByRole("dialog")).toContainText("It cannot be verified yet");
  await expect(page.getByRole("dialog")).toContainText(commitment);
  await expect(page.getByRole("button", { name: /Review|Try/ })).toHaveCount(0);

  const { game } = await ok(players[1].post(`games/${running.id}/resign`));
  await page.reload();
  await expect(button(page, "Full screen")).toBeVisible();
  await expect(page.getByRole("button", { name: /Review|Try/ })).toHaveCount(2);
  const text = await downloaded(page, button(page, "Download"));
  await button(page, "Verify").click();
  await expect(page.getByRole("dialog")).toContainText("Verified");

  const guest = await visit(`${asPhoneSeesIt(site.url)}/records`, PHONE);
  const sent = [];
  guest.on("request", (request) => request.method() !== "GET" && sent.push(request.url()));
  await chooseFile(guest, Buffer.from(`\uFEFF${text}\r\n`, "utf16le"));
  await guest.getByRole("link", { name: "Go to the end" }).tap();
  await expect(guest).toHaveURL(/turn=2$/);
  await guest.reload();
  await expectBoard(guest, game.state.board);
  await button(guest, "Verify").tap();
  const dialog = guest.getByRole("dialog");
  await expect(dialog).toContainText("a win for player 1 by resignation");
  await expect(dialog).toContainText(`player 1 “${players[0].username}”`);
  await expect(dialog).toContainText(commitment);
  await expectAccessible(guest);
  expect(JSON.parse(await downloaded(guest, button(dialog, "Download")))).toEqual(JSON.parse(text));
  expect(sent).toEqual([]);
});

test("a cut file is refused, and an altered one is named and replayed as far as it fits", async ({
  visit,
}) => {
  const record = passedRecord(6);
  const page = await visit("/records", { colorScheme: "dark" });
  await chooseFile(page, Buffer.from(JSON.stringify(record).slice(0, 500)), "<b>half</b>.json");
  await expect(page.getByRole("main").getByRole("alert")).toContainText(
    "<b>half</b>.json did not openThe file is not valid JSON",
  );
  await expectAccessible(page);

  const { was } = alterDrop(record, 4);
  const dataTransfer = await page.evaluateHandle((text) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], "game.json"));
    return dragged;
  }, JSON.stringify(record));
  await page.getByText("Drop a record here").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("dialog")).toContainText(
    new RegExp(`Step 4, in turn 4 \\(Bob\\): .* the dice a block for Bob falls to ${was}`),
  );
  await button(page, "Close").click();
  await page.getByRole("link", { name: "Go to the end" }).click();
  await expect(note(page)).toContainText("Turn 3 of 3");
  await expect(page.getByRole("button", { name: /Review|Try/ })).toHaveCount(0);
});

test("a running game's record gets no analysis, even if it is made to look finished", async ({
  visit,
}) => {
  const running = passedRecord(4, { running: true });
  const outcome = { winners: [0], reason: "resignation" };
  const page = await visit("/records");
  await chooseFile(page, { ...running, outcome });
  await page.getByRole("link", { name: "Go to the end" }).click();
  await expectBoard(page, running.state.board);
  await expect(page.getByRole("button", { name: /Review|Try/ })).toHaveCount(0);

  await page.getByRole("link", { name: "Open another record" }).click();
  await chooseFile(page, { ...running, outcome, status: "finished" });
  await expect(page.getByRole("main")).toContainText("the record lacks the seed");

  await page.getByRole("link", { name: "Open another record" }).click();
  running.events[1].tips[1].to = [40, 40];
  await chooseFile(page, running);
  await expect(page.getByRole("heading", { name: "This record cannot be shown" })).toBeVisible();
});
