import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(import.meta.resolve("@axe-core/playwright"));
/** Every page is sent it anew, and this form is half the size. */
const axeSource = readFileSync(require.resolve("axe-core/axe.min.js"), "utf8");
/** These take much of the time, and never find anything serious. */
const MILD_RULES = [
  "region",
  "landmark-unique",
  "heading-order",
  "landmark-one-main",
  "page-has-heading-one",
];

/** Runs in the page. Chromium keeps a script compiled for the next page, but not what is evaluated. */
function addScript(text) {
  const { nonce } = document.querySelector("script[nonce]");
  const script = Object.assign(document.createElement("script"), { nonce, text });
  document.head.appendChild(script).remove();
}

/** Runs in the page. */
async function graveViolations(skipped) {
  const rules = Object.fromEntries(skipped.map((id) => [id, { enabled: false }]));
  const { violations } = await window.axe.run(document, { resultTypes: ["violations"], rules });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** Axe finds nothing serious on the page as it stands, and it needs no sideways scrolling. */
export async function expectAccessible(page, name = page.url()) {
  // AxeBuilder would load axe twice for every scan, and carry its whole report out of the page.
  if (await page.evaluate(() => !window.axe)) await page.evaluate(addScript, axeSource);
  const skipped = [...MILD_RULES, "document-title"];
  expect(await page.evaluate(graveViolations, skipped), name).toEqual([]);
  // Next replaces the title at each refresh, and axe could look in between.
  await expect(page, `${name} has a title`).toHaveTitle(/\S/);
  const width = await page.locator("html").evaluate((html) => html.scrollWidth);
  expect(width, `${name} fits the window`).toBe(page.viewportSize().width);
}
