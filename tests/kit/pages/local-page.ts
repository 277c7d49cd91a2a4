// The game that lives in the browser: what is stored of it, and the computer's worker.
import { expect } from "@playwright/test";
import { button, note } from "./table-page";

const KEY = "force-up:one-screen";

export const link = (page, name) => page.getByRole("main").getByRole("link", { name, exact: true });

export function storedGame(page) {
  return page.evaluate((key) => JSON.parse(localStorage[key]), KEY);
}

/** Puts a game, or any text, in the browser's storage, unless one is there. */
export function store(page, game) {
  const text = typeof game === "string" ? game : JSON.stringify(game);
  return page.addInitScript(([key, text]) => (localStorage[key] ??= text), [KEY, text]);
}

/** Ends the turn, and waits for the person's next one or for the end of the game. */
export async function passTurn(page) {
  const { version } = await storedGame(page);
  await page.getByRole("button", { name: /^End turn/ }).press("Enter");
  await expect.poll(async () => (await storedGame(page)).version).toBeGreaterThan(version);
  await expect(note(page)).toContainText(/Your turn|to move|won|a draw/);
}

export async function passUntilOver(page) {
  await expect(button(page, "End turn")).toBeEnabled();
  while (!(await storedGame(page)).state.result) await passTurn(page);
  await expect(button(page, "Play again")).toBeVisible();
}

export async function fromMenu(page, name) {
  await button(page, "Menu").click();
  await button(page.getByRole("dialog"), name).click();
}

/** Keeps the worker's jobs in `window.jobs` until `releaseJob`. */
export function holdJobs(page) {
  return page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.jobs = [];
    Worker.prototype.postMessage = function (message) {
      const release = () =>
        new Promise((resolve) => {
          this.addEventListener("message", resolve, { once: true });
          postMessage.call(this, message);
        });
      // This is how Comlink wraps a call.
      window.jobs.push({ input: message.argumentList[0].value, release });
    };
  });
}

/** Lets the oldest job run, and returns what it was given once the page has taken its answer. */
export async function releaseJob(page) {
  await page.waitForFunction(() => window.jobs.length > 0);
  return page.evaluate(async () => {
    const { input, release } = window.jobs.shift();
    await release();
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return input;
  });
}
