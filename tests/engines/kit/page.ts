// Finding, pressing and reading things on a page, in any engine.
import { expect } from "vitest";
import { PASSWORD } from "../../kit/api";
import type { Driver } from "./driver";
import { PATIENCE, until } from "./until";

/** Runs in the page. A point `aside` the middle of the first match that is enabled, at rest and free. */
async function pointToPress(selector: string, name: string, aside: number) {
  const middleOf = (element: Element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: Math.round(x + width / 2 + aside), y: Math.round(y + height / 2) };
  };
  const target = [...document.querySelectorAll(selector)].find(
    (element) =>
      (element.ariaLabel ?? element.textContent).trim().startsWith(name) &&
      element.getClientRects().length > 0 &&
      !element.matches(":disabled, [aria-disabled=true]"),
  );
  if (!target) return null;
  target.scrollIntoView({ block: "nearest", behavior: "instant" });
  const before = middleOf(target);
  await new Promise(requestAnimationFrame);
  const { x, y } = middleOf(target);
  const atRest = x === before.x && y === before.y;
  return atRest && target.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

// Two quick presses on one spot are a double click, of which the table's buttons take only the first.
let aside = 6;

export async function pressOn(driver: Driver, selector: string, name = ""): Promise<void> {
  aside = -aside;
  const look = () => driver.evaluate(pointToPress, selector, name, aside);
  await driver.click(await until(`${selector} "${name}" to be pressable`, look));
}

/** Presses the button or link whose name starts with `name`. */
export function press(driver: Driver, name: string): Promise<void> {
  return pressOn(driver, "button, a", name);
}

async function fill(driver: Driver, field: string, text: string): Promise<void> {
  await pressOn(driver, `input[name=${field}]`);
  await driver.type(text);
}

/** Opens a game by way of the sign-in form. */
export async function signInTo(driver: Driver, site, { username }, { id }): Promise<void> {
  await driver.open(`${site.url}/sign-in?next=/games/${id}`);
  await fill(driver, "username", username);
  await fill(driver, "password", PASSWORD);
  await pressOn(driver, "form button", "Sign in");
}

export async function expectText(driver: Driver, selector: string, text: string | RegExp) {
  const read = () =>
    driver.evaluate((selector) => document.querySelector(selector)?.textContent ?? "", selector);
  await expect.poll(read, PATIENCE).toMatch(text);
}
