// A new context has to start a process, and fetch and compile the site's scripts, which is a quarter
// of a short test. So a worker empties its contexts and lends them again.

/** Pages of one site share this one's process (see playwright.config.ts), and so it stays warm. */
const ANCHOR = "/api/live";

/** The methods of a context and of its clock whose effect outlives a test. `setOffline` is undone. */
const LASTING =
  /^(route|set(?!Offline)|add|expose|grant|clearPerm|newCDP|install|pauseAt|resume|runFor|fastF)/;

function onLastingChange(target, notify) {
  for (const name of Object.getOwnPropertyNames(Object.getPrototypeOf(target))) {
    if (!LASTING.test(name)) continue;
    const method = target[name];
    target[name] = (...args) => (notify(), method.apply(target, args));
  }
}

export function contextPool(browser, siteUrl) {
  const idle = [];

  async function create(options) {
    const context = await browser.newContext(options);
    const reusable = options.serviceWorkers === "block" && options.javaScriptEnabled !== false;
    const entry = { kind: JSON.stringify(options), context, reusable };
    const spoil = () => (entry.reusable = false);
    for (const target of [context, context.clock]) onLastingChange(target, spoil);
    // The anchor can empty only its own origin's storage.
    context.on("page", (page) =>
      page.on("framenavigated", (frame) => frame.url().startsWith(`${siteUrl}/`) || spoil()),
    );
    return entry;
  }

  async function take(options) {
    const index = idle.findIndex(({ kind }) => kind === JSON.stringify(options));
    if (index < 0) return create(options);
    const [entry] = idle.splice(index, 1);
    // Without a service worker, these are all that the site keeps beyond a tab.
    await entry.anchor.evaluate(() => localStorage.clear());
    await entry.context.clearCookies();
    return entry;
  }

  async function giveBack(entry) {
    const { context } = entry;
    if (!entry.reusable) {
      // Or Playwright takes a screenshot of each, in case the test fails.
      for (const page of context.pages()) await page.close();
      return context.close();
    }
    await context.setOffline(false);
    if (!entry.anchor) {
      entry.anchor = await context.newPage();
      await entry.anchor.goto(siteUrl + ANCHOR);
    }
    for (const page of context.pages()) if (page !== entry.anchor) await page.close();
    idle.push(entry);
  }

  /** Playwright would start a process for the blank page, only to leave it at the first address. */
  async function newPage({ context, anchor }) {
    if (!anchor) return context.newPage();
    const opening = anchor.waitForEvent("popup");
    await anchor.evaluate(() => void (open().opener = null));
    return opening;
  }

  /** A context with no cookies and nothing stored. */
  return async function lend(options) {
    const entry = await take(options);
    return {
      context: entry.context,
      newPage: () => newPage(entry),
      giveBack: () => giveBack(entry),
    };
  };
}
