// Reading and playing the Force Up table, in any engine.
import { expect } from "vitest";
import { POWER_RULES } from "../../../lib/games/force-up/rules/powers";
import type { PowerAction } from "../../../lib/games/force-up/rules/schemas";
import { targetsOf } from "../../../lib/games/force-up/rules/targets";
import type { Driver } from "./driver";
import { expectText, pressOn } from "./page";
import { PATIENCE } from "./until";

export function expectNote(driver: Driver, text: string | RegExp): Promise<void> {
  return expectText(driver, ".table-note", text);
}

/** Presses a power and its targets. A final one still has to be confirmed. */
export async function aim(driver: Driver, action: PowerAction): Promise<void> {
  await pressOn(driver, `.panel [data-power="${action.type}"]`);
  const { target } = POWER_RULES[action.type];
  for (const line of targetsOf(action))
    await pressOn(driver, `.targets[data-axis=${target!.axis}] > :nth-child(${line + 1})`);
}

/** Runs in the page. The block ids by where they are drawn, or null while they move. */
function restingBoard() {
  if (!document.querySelector("main[data-animating=false]:not([data-about-to-replay])"))
    return null;
  const centreOf = (element: Element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const pieces = [...document.querySelectorAll<HTMLElement>(".board .piece")];
  return [...document.querySelectorAll(".board [role=row]")].map((row) =>
    [...row.children].map(centreOf).map(({ x, y }) => {
      const here = pieces.find(
        (piece) => Math.hypot(centreOf(piece).x - x, centreOf(piece).y - y) < 2,
      );
      return Number(here?.dataset.id ?? 0);
    }),
  );
}

export async function expectBoard(driver: Driver, board: number[][]): Promise<void> {
  await expect.poll(() => driver.evaluate(restingBoard), PATIENCE).toEqual(board);
}

/** From now on, notes each CSS animation that starts, such as "turn" or, of a block, "drop 2". */
export function watchAnimations(driver: Driver): Promise<void> {
  return driver.evaluate(() => {
    window.started = [];
    document.addEventListener("animationstart", ({ animationName, target }) => {
      const piece = target.closest(".piece");
      window.started.push(piece ? `${animationName} ${piece.dataset.id}` : animationName);
    });
  });
}

/** Each animation counts once: those up to and including this one are forgotten. */
export async function expectAnimation(driver: Driver, name: string): Promise<void> {
  await expect.poll(() => driver.evaluate(() => window.started), PATIENCE).toContain(name);
  await driver.evaluate((name) => window.started.splice(0, window.started.indexOf(name) + 1), name);
}

/** Holds every animation at its start. A policy can refuse a style element, but not this sheet. */
export function holdAnimations(driver: Driver): Promise<void> {
  return driver.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("main *, main ::before { animation-play-state: paused !important }");
    document.adoptedStyleSheets = [sheet];
  });
}

/** Puts the held animations at a share of the frame's length. */
export function seekFrame(driver: Driver, share: number): Promise<void> {
  return driver.evaluate((share) => {
    const held = document.getAnimations().filter(({ playState }) => playState === "paused");
    const length = Math.max(...held.map(({ effect }) => effect.getComputedTiming().endTime));
    for (const animation of held) animation.currentTime = length * share;
  }, share);
}

export function finishFrame(driver: Driver): Promise<void> {
  return driver.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
}
