import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { newGame } from "../kit/api";
import { expect, test } from "../kit/browser";
import { button, note } from "../kit/pages/table-page";
import { ROOT } from "../kit/site";

/** For each part of the browser's code, some text of it that the minifier keeps. */
const MARKERS = {
  "the table": "notes.stillYourTurn",
  zod: "ZodError",
  "the search core": "this.fours",
  "the lesson": '"force-up.lesson"',
  "the set-up form": '"setup.',
  "local play": "force-up:one-screen",
  "the replay": "replay.toHistory",
  "City Destroyer": "too-few-buildings",
};

function partsIn(scripts) {
  return Object.keys(MARKERS).filter((part) =>
    scripts.some((text) => text.includes(MARKERS[part])),
  );
}

test("the game page loads the table's code and messages, and no other screen's", async ({
  visit,
  players,
}) => {
  const chunks = path.join(ROOT, ".next", "static", "chunks");
  const built = readdirSync(chunks).map((file) => readFileSync(path.join(chunks, file), "utf8"));
  expect(partsIn(built)).toEqual(Object.keys(MARKERS));

  const game = await newGame(...players);
  const loaded = [];
  const page = await visit(`/games/${game.id}`, {
    player: players[0],
    prepare: (page) =>
      page.on("response", (answer) => answer.url().endsWith(".js") && loaded.push(answer.text())),
  });
  await button(page, "End turn").click();
  await expect(note(page)).toContainText("Sent. Waiting");
  expect(partsIn(await Promise.all(loaded))).toEqual(["the table"]);

  const html = await (await page.request.get(page.url())).text();
  const hasSection = (name) => html.includes(`\\"${name}\\":{`);
  expect(["notes", "lesson", "setup", "landing", "login"].filter(hasSection)).toEqual(["notes"]);
});
