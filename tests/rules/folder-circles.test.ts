import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

const REGISTRY = /^(lib\/games\/(registry|servers)|app\/\(games\)\/registry)\.ts$/;

/** Every import between two of the source's files, types included. */
function sourceImports() {
  const files = ["app", "lib"]
    .flatMap((top) => readdirSync(top, { recursive: true }).map((file) => `${top}/${file}`))
    .map((file) => file.replaceAll(path.sep, "/"))
    .filter((file) => /\.tsx?$/.test(file));
  return files.flatMap((from) =>
    ts.preProcessFile(readFileSync(from, "utf8")).importedFiles.flatMap(({ fileName }) => {
      const base = fileName.startsWith("@/")
        ? fileName.slice(2)
        : path.posix.join(from, "..", fileName);
      const to = [".ts", ".tsx", "/index.ts", "/index.tsx"]
        .map((end) => base + end)
        .find(existsSync);
      return to && /^(\.|@\/)/.test(fileName) && !REGISTRY.test(to) ? [[from, to]] : [];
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
  const imports = sourceImports();
  expect(foldersInCircles(imports)).toEqual([]);

  const backwards = ["app/_ui/kit/icon.tsx", "app/_ui/session/session.ts"];
  expect(foldersInCircles([...imports, backwards])).toContain("app/_ui/kit");
});
