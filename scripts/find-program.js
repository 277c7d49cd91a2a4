import { existsSync } from "node:fs";
import path from "node:path";

/**
 * The first of `names` that is on the PATH or in one of `folders`.
 * @param {string[]} names
 * @param {string[]} folders
 * @returns {string | undefined}
 */
export function findProgram(names, folders) {
  const ending = process.platform === "win32" ? ".exe" : "";
  const places = [...(process.env.PATH ?? "").split(path.delimiter), ...folders].filter(Boolean);
  return names
    .flatMap((name) => places.map((place) => path.join(place, name + ending)))
    .find((file) => existsSync(file));
}
