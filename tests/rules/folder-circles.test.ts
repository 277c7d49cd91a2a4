import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

const REGISTRY = /^(lib\/games\/(registry|servers)|app\/\(games\)\/registry)\.ts$/;

/** Every import between two of the source's files, once `edit` has been over their text. */
function sourceImports(edit = (text) => text) {
  const files = ["app", "lib"]
    .flatMap((top) => readdirSync(top, { recursive: true }).map((file) => `${top}/${file}`))
    .map((file) => file.replaceAll(path.sep, "/"))
    .filter((file) => /\.tsx?$/.test(file));
  return files.flatMap((from) =>
    ts.preProcessFile(edit(readFileSync(from, "utf8"))).importedFiles.flatMap(({ fileName }) => {
      const base = fileName.startsWith("@/")
        ? fileName.slice(2)
        : path.posix.join(from, "..", fileName);
      const to = [".ts", ".tsx", "/index.ts", "/index.tsx"]
        .map((end) => base + end)
        .find(existsSync);
      return to && /^(\.|@\/)/.test(fileName) ? [[from, to]] : [];
    }),
  );
}

/** The folders, at any depth, that lead back to themselves through folders beside them. */
function foldersInCircles(imports) {
  const imported = new Map();
  for (const files of imports) {
    const [from, to] = files.map((file) => file.split("/").slice(0, -1));
    const depth = from.findIndex((name, index) => name !== to[index]) + 1;
    if (depth === 0 || depth > to.length) continue;
    const [one, other] = [from, to].map((names) => names.slice(0, depth).join("/"));
    imported.set(one, (imported.get(one) ?? new Set()).add(other));
  }
  return [...imported.keys()].filter((folder) => {
    const reached = new Set(imported.get(folder));
    for (const next of reached) imported.get(next)?.forEach((further) => reached.add(further));
    return reached.has(folder);
  });
}

test("no folders import each other in a circle", () => {
  const imports = sourceImports().filter(([, to]) => !REGISTRY.test(to));
  expect(foldersInCircles(imports)).toEqual([]);

  const backwards = ["app/_ui/kit/icon.tsx", "app/_ui/session/session.ts"];
  expect(foldersInCircles([...imports, backwards])).toContain("app/_ui/kit");
});

// Or which constants are ready would depend on which file a process loads first.
test("no manifest loads code that loads the registry of manifests", () => {
  const imports = sourceImports((text) =>
    text.replace(/^import type [^;]*;|^declare module \S+/gm, ""),
  );
  const loadedBy = (file) => imports.flatMap(([from, to]) => (from === file ? to : []));
  const reached = new Set(loadedBy("lib/games/servers.ts"));
  for (const file of reached) loadedBy(file).forEach((further) => reached.add(further));
  expect(reached).toContain("lib/platform/db/client.ts");
  expect(reached).not.toContain("lib/games/servers.ts");
});
