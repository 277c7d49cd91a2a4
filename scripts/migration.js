// Writes the migration that leads from the last commit's schema to the one in the working tree.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { readSchema, schemaDiff } from "./schema-diff.js";

/** @type {(...args: string[]) => string} */
const git = (...args) => spawnSync("git", args, { encoding: "utf8" }).stdout;

const [name = ""] = process.argv.slice(2);
if (!/^[a-z0-9_]+$/.test(name)) {
  console.error("Name the migration in lower case, as in: npm run migration -- add_chat");
  process.exit(1);
}

const committed = git("ls-tree", "-r", "--name-only", "HEAD", "prisma")
  .split("\n")
  .filter((file) => file.endsWith(".prisma"))
  .map((file) => git("show", `HEAD:${file}`));
const sql = await schemaDiff(committed.join("\n") || null, readSchema());
const stamp = new Date().toISOString().replace(/\D/g, "").slice(0, 14);
const folder = path.join("prisma", "migrations", `${stamp}_${name}`);
mkdirSync(folder, { recursive: true });
writeFileSync(path.join(folder, "migration.sql"), sql);
console.log(`Wrote ${folder}. Read it before you commit it.`);
