// The checks that other tests rest on.
import { expect, signIn, test } from "../kit/browser";
import { expectAccessible } from "../kit/pages/axe";

test("a browser that is lent again has nothing of its last test", async ({
  lend,
  site,
  players,
}) => {
  const options = { baseURL: site.url, serviceWorkers: "block" };
  const first = await lend(options);
  await signIn(first.context, players[0]);
  const page = await first.context.newPage();
  await page.goto("/api/live");
  await page.evaluate(() => addEventListener("pagehide", () => (localStorage.left = "behind")));
  await first.context.setOffline(true);
  await first.giveBack();

  const second = await lend(options);
  expect(second.context).toBe(first.context);
  expect(await second.context.storageState()).toEqual({ cookies: [], origins: [] });
  expect((await (await second.newPage()).goto("/api/live")).ok()).toBe(true);
  await second.context.clock.install();
  await second.giveBack();

  const third = await lend(options);
  expect(third.context).not.toBe(second.context);
  await third.context.close();
});

test("axe reports a planted fault", async ({ visit }) => {
  const page = await visit("/offline");
  await expectAccessible(page);
  await page.evaluate(() => document.body.append(document.createElement("button")));
  await expect(expectAccessible(page)).rejects.toThrow("button-name");
});
