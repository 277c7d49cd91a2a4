import { ABILITY_OF, MONSTERS } from "../../lib/games/city-destroyer/rules/names";
import { expect, PHONE, test } from "../kit/browser";
import { expectAccessible } from "../kit/pages/axe";
import { expectCity } from "../kit/pages/city-page";
import { button, holdAnimations, note } from "../kit/pages/table-page";
import { ability, after, cityPosition, READY } from "../kit/play/cities";

const CITY = "23.12 32213 21332 1.223 33121";

const lot = (page, name) => page.locator(`[data-lot="${name}"]`);

function store(game) {
  localStorage.setItem("city-destroyer:one-screen", JSON.stringify(game));
  dispatchEvent(new Event("storage"));
}

function gameAt(state, number = 0) {
  return { seed: String(number).repeat(64), settings: {}, state, version: 0, tips: [], events: [] };
}

const keep = (state) => (page) => page.addInitScript(store, gameAt(state));

const PATH = "/city-destroyer/play";

test("a building tells its facts without being chosen, and a choice shows what it would hit", async ({
  visit,
}) => {
  const page = await visit(PATH, { prepare: keep(cityPosition(CITY)) });
  await lot(page, "B1").click({ button: "right" });
  await expect(page.locator(".city-facts")).toHaveText("Metal, 3 hits left");
  await expect(page.locator("[data-threat]")).toHaveCount(0);

  await page.keyboard.press("ArrowDown");
  await expect(page.locator(".city-facts")).toHaveText("Wood, 2 hits left");
  await page.keyboard.press("Enter");
  await expect(lot(page, "B2")).toHaveAttribute("aria-selected", "true");
  await expect(lot(page, "B2")).toHaveAccessibleName("B2: Wood, 2 hits left. Would take 1 hit");
  await expect(lot(page, "B3")).toHaveAttribute("data-threat", "falls");
  await expect(page.locator("[data-threat]")).toHaveCount(2);
  await expectAccessible(page);

  await page.keyboard.press("Space");
  await expect(lot(page, "B3")).toHaveAccessibleName("B3: Rubble. Changed by the last move");
  await expect(lot(page, "B2")).toBeFocused();
  await expect(page.locator('[data-lot][tabindex="0"]')).toHaveCount(1);
});

test("a resignation at one screen ends a time limit, and shows its move", async ({ visit }) => {
  const opening = cityPosition(CITY, { monsters: ["time-warp"] });
  const limited = after(opening, ability(0, 0));
  const page = await visit(PATH, { prepare: keep(limited) });
  const timeLimit = page.getByRole("button", { name: /^Time limit/ });
  await expectCity(page, opening.city);
  await expect(timeLimit).toContainText("Running");
  await button(page, "Menu").click();
  await button(page, "Resign").click();
  await button(page, "Resign").click();
  await expectCity(page, limited.city);
  await expect(timeLimit).toContainText("Used up");
});

test("a time limit claims to hide nothing after the mover's own Double", async ({ visit }) => {
  const opening = cityPosition(CITY, { monsters: ["time-warp", "duplicator"] });
  const doubled = after(opening, ability(0, 0), READY, ability(0, 3));
  const page = await visit(PATH, { prepare: keep(doubled) });
  await expect(note(page)).toContainText("Ready starts your 5 seconds.");
  await expect(page.getByRole("grid")).toHaveAccessibleName("The city");
});

test("an ability tells its uses left, whether ready, cooling down or used up", async ({
  visit,
}) => {
  const page = await visit(PATH, { prepare: keep(cityPosition(CITY)) });
  for (const [used, cooldown, label, title] of [
    [0, 0, "Ready, 4 left", "Bomb: 4 uses left"],
    [3, 2, "After 2 moves", "Bomb: 1 use left"],
    [4, 2, "Used up", "Bomb: used up"],
  ]) {
    const counts = { used: [used, 0], cooldowns: [cooldown, 0] };
    const state = cityPosition(CITY, { monsters: ["explosion"], ...counts });
    await page.evaluate(store, gameAt(state, used + 1));
    await page.getByRole("button", { name: `Bomb ${label}` }).click();
    await expect(note(page)).toContainText(title);
  }
});

const SHOWN = {
  lightning: "arc",
  bomb: "fireball",
  earthquake: "dust",
  volcano: "lava",
  thunder: "storm",
  "time-limit": "hands",
  double: "ray",
  decay: "fumes",
};

test("a plain strike and each ability have an animation of their own", async ({ visit }) => {
  const page = await visit(PATH, {
    prepare: keep(cityPosition(CITY)),
    reducedMotion: "no-preference",
  });
  await expect(lot(page, "A1")).toBeVisible();
  await holdAnimations(page);
  // The computer never answers, so that each move stays on screen.
  await page.evaluate(() => void (Worker.prototype.postMessage = () => {}));
  for (const [number, monster] of MONSTERS.entries()) {
    const ability = ABILITY_OF[monster];
    // Between two people at one screen, a time limit would hide the move.
    await page.evaluate(store, {
      ...gameAt(cityPosition(CITY, { monsters: [monster] }), number + 1),
      computer: 1,
    });
    await expect(page.locator("[data-tip]")).toHaveCount(0);
    if (ability) await page.locator(`button:has([data-icon="${ability}"])`).press("Enter");
    await lot(page, "D2").press("Enter");
    await button(page, "Strike").press("Enter");
    const sprite = page.locator(`[data-tip] [data-shape="${SHOWN[ability] ?? "claw"}"]`);
    expect(await sprite.first().evaluate((one) => one.getAnimations().length), monster).toBe(1);
  }
});

test("the largest city fits a phone, where a long press tells a building's facts", async ({
  visit,
}) => {
  const city = Array(9).fill("123.32123").join(" ");
  const page = await visit(PATH, { ...PHONE, prepare: keep(cityPosition(city)) });
  for (const name of ["A1", "I9"]) await expect(lot(page, name)).toBeInViewport({ ratio: 1 });
  expect((await lot(page, "I9").boundingBox()).width).toBeGreaterThanOrEqual(24);
  await expectAccessible(page);

  const { x, y } = await lot(page, "A1").boundingBox();
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [{ x: x + 9, y: y + 9 }],
  });
  await expect(page.locator(".city-facts")).toHaveText("Glass, 1 hit left");
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(page.locator("[data-threat]")).toHaveCount(0);
});

test("muting is remembered, and leaves a move silent", async ({ visit }) => {
  async function prepare(page) {
    await keep(cityPosition(CITY))(page);
    await page.addInitScript(() => {
      const { start } = AudioScheduledSourceNode.prototype;
      window.notes = 0;
      AudioScheduledSourceNode.prototype.start = function (at) {
        window.notes += 1;
        start.call(this, at);
      };
    });
  }
  const page = await visit(PATH, { prepare });
  const notes = () => page.evaluate(() => window.notes);
  const mute = button(page, "Mute");
  await mute.click();
  await page.reload();
  await expect(mute).toHaveAttribute("aria-pressed", "true");
  await lot(page, "A1").click();
  await button(page, "Strike").click();
  await expect(lot(page, "A1")).toHaveAttribute("data-hits", "1");
  expect(await notes()).toBe(0);

  await mute.click();
  await expect.poll(notes).toBeGreaterThan(0);
});
