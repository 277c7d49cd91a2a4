import { expect } from "@playwright/test";

/** Chooses a file on the page that opens records. `contents` is its bytes, or a record. */
export async function chooseFile(page, contents, name = "game.json") {
  const buffer = Buffer.isBuffer(contents) ? contents : Buffer.from(JSON.stringify(contents));
  const input = page.getByLabel("Choose a file");
  await expect(input).toBeEnabled();
  await input.setInputFiles({ name, mimeType: "application/json", buffer });
}
