import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

/** Axe finds nothing serious on the page as it stands, and it needs no sideways scrolling. */
export async function expectAccessible(page, name = page.url()) {
  // The site has no frames, which is all that the usual mode's second tab is for.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await axe.analyze();
  const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(
    grave.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    name,
  ).toEqual([]);
  const width = await page.locator("html").evaluate((html) => html.scrollWidth);
  expect(width, `${name} fits the window`).toBe(page.viewportSize().width);
}
