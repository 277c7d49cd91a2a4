// Lists the build's files that the offline pages need, for public/sw-offline.js.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

const PAGES = ["/play", "/play/replay", "/offline"];

/**
 * @param {string} folder
 * @returns {string[]}
 */
function filesIn(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name));
}

/** @param {{ distDir: string }} build */
export async function listOfflineFiles({ distDir }) {
  /** @type {(...names: string[]) => string} */
  const read = (...names) => readFileSync(path.resolve(distDir, ...names), "utf8");
  const routes = Object.entries(JSON.parse(read("server", "app-paths-manifest.json")));
  const manifests = routes
    .filter(([route]) => PAGES.includes(route.replace(/\/\(.*?\)|\/page$/g, "")))
    .map(([, script]) => path.join("server", script.replace(/\.js$/, "")))
    .flatMap((page) => [
      read(`${page}_client-reference-manifest.js`),
      read(page, "build-manifest.json"),
    ]);

  // No manifest has the workers, the fonts or what is imported later, but each file's name is a hash,
  // and stands in the file that loads it.
  const built = filesIn(path.join(distDir, "static"));
  /** @type {(text: string) => string[]} */
  const namedIn = (text) => built.filter((file) => text.includes(path.basename(file)));
  const needed = new Set(manifests.flatMap(namedIn));
  for (const file of needed) namedIn(read(file)).forEach((named) => needed.add(named));

  const files = [...needed].map(
    (file) => `/_next/${path.relative(distDir, file).replaceAll(path.sep, "/")}`,
  );
  writeFileSync(path.join(distDir, "static", "offline.json"), JSON.stringify(files));
}
