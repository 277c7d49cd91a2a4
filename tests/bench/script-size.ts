// The script that a browser downloads for the game page, against the framework's own.
import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { newGame } from "../kit/api";
import { signIn } from "../kit/browser";
import { LONG_GAME, newPlayers } from "../kit/games";
import { button } from "../kit/pages/table-page";
import { ROOT } from "../kit/site";
import { inBrowser } from "./in-browser";

const TARGET_BYTES = 60_000;

const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;
const sizeOf = (files) => files.reduce((sum, { bytes }) => sum + bytes, 0);

/** React, the router and the module loader: what Next puts on a page with no code of its own. */
function frameworkPaths() {
  const manifest = JSON.parse(readFileSync(path.join(ROOT, ".next", "build-manifest.json")));
  return manifest.rootMainFiles.map((file) => `/_next/${file}`);
}

/** Each script's size as it was sent, which the server gzips. */
function scriptsOf(page) {
  return page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name, encodedBodySize }) => ({
        path: new URL(name).pathname,
        bytes: encodedBodySize,
      }))
      .filter(({ path }) => path.endsWith(".js")),
  );
}

export function scriptSize() {
  return inBrowser(async ({ site, newPhone }) => {
    const [player, opponent] = await newPlayers(site.url, 2);
    const game = await newGame(player, opponent, LONG_GAME);
    const phone = await newPhone();
    await signIn(phone, player);
    const page = await phone.newPage();
    const html = await (await page.goto(`/games/${game.id}`)).text();
    await button(page, "End turn").click();
    await page.getByText("Sent. Waiting").first().waitFor();

    const scripts = await scriptsOf(page);
    const ownPaths = frameworkPaths();
    const framework = sizeOf(scripts.filter(({ path }) => ownPaths.includes(path)));
    const inline = gzipSync(html.match(/<script[^>]*>[^<]+<\/script>/g).join("")).length;
    const above = sizeOf(scripts) - framework;
    console.log(`The game page loads ${scripts.length} scripts: ${kB(sizeOf(scripts))}`);
    console.log(`The framework's own: ${kB(framework)}`);
    console.log(`Above the framework: ${kB(above)} (target: at most ${kB(TARGET_BYTES)})`);
    console.log(`With the game's data and messages, inline in the page: ${kB(above + inline)}`);
  });
}
