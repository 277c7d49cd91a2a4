import { expect, PHONE, test } from "../kit/browser";
import { createDatabase, SERVER_URL } from "../kit/database";
import { startDatabaseProxy } from "../kit/mocks/database-proxy";
import { settingsFor, startNext } from "../kit/next-server";
import { expectAccessible } from "../kit/pages/axe";

test("a link that is followed while the database is away says so, and its page comes by itself", async ({
  visit,
}) => {
  test.skip(!SERVER_URL, "It needs a PostgreSQL server.");
  const database = await createDatabase();
  const proxy = await startDatabaseProxy(database.url);
  const site = await startNext({ ...(await settingsFor(database.url)), DATABASE_URL: proxy.url });
  try {
    await proxy.cut();
    const page = await visit(`${site.url}/rules`, PHONE);
    await page.getByRole("link", { name: "Lobby" }).click();
    await expect(page.getByRole("heading", { name: "Back in a moment" })).toBeVisible();
    await expectAccessible(page);
    await proxy.restore();
    await expect(page.getByRole("heading", { name: "Lobby", level: 1 })).toBeVisible();
    await page.close();
  } finally {
    await site.kill();
    await proxy.cut();
    await database.drop();
  }
});
