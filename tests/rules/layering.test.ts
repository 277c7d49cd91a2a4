import { ESLint } from "eslint";
import typescript from "typescript-eslint";
import { expect, test } from "vitest";
import { ROOT } from "../kit/site";

// The rules under test need no types, and loading those would take most of this suite's time.
const eslint = new ESLint({ cwd: ROOT, overrideConfig: typescript.configs.disableTypeChecked });

async function brokenRules(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map((message) => message.ruleId);
}

const SERVICE_FILE = "lib/service/play/example.ts";
const RULES_FILE = "lib/games/force-up/rules/example.ts";

test.each([
  ["a service imports a route", SERVICE_FILE, "../../../app/api/health/route"],
  ["a service imports a route by its alias", SERVICE_FILE, "@/app/api/health/route"],
  ["a service imports a game", SERVICE_FILE, "../../games/force-up"],
  ["a service closes a circle", SERVICE_FILE, "../challenges/accepting"],
  ["the platform imports a service", "lib/platform/db/example.ts", "../../service/sweep"],
  ["the platform imports a registry", "lib/platform/example.ts", "../games/registry"],
  ["the engine imports a registry", "lib/engine/example.ts", "../games/registry"],
  ["shared screens import a game's", "app/_ui/example.ts", "../(games)/registry"],
  ["a shared page imports a game's screens", "app/(site)/example.ts", "../(games)/(cards)/paths"],
  ["a shared route imports a game's rules", "app/api/example/route.ts", "@/lib/games/cards"],
  ["one game's screens import another's", "app/(games)/(cards)/example.ts", "../(force-up)/words"],
  ["one game imports another", RULES_FILE, "../../cards"],
  ["rules import a service", RULES_FILE, "../../../service/play/turns"],
  ["rules import their own server", "lib/games/cards/rules/example.ts", "../server/drafts"],
  ["rules import the database by its alias", RULES_FILE, "@/lib/platform/db/client"],
  ["rules import a route", RULES_FILE, "../../../../app/api/health/route"],
])("the linter objects when %s", async (_, file, source) => {
  expect(await brokenRules(file, `import "${source}";`)).toContain("import/no-restricted-paths");
});

test.each([
  'import "node:fs";',
  'import "react";',
  'import "next/server";',
  'import "@prisma/client";',
  "export const roll = Math.random();",
  "export const now = Date.now();",
  "export const now = new Date();",
  "export const id = crypto.randomUUID();",
  'export const page = fetch("/");',
  "export const { env } = process;",
  "export const now = globalThis.Date.now();",
  'export const files = import("node:fs");',
])("the linter keeps this out of the rules: %s", async (code) => {
  expect(await brokenRules(RULES_FILE, code)).toEqual([expect.stringMatching(/^no-restricted-/)]);
});

test.each([
  ["app/api/example/route.ts", "@/lib/service/play/turns"],
  [SERVICE_FILE, "../../games/registry"],
  [SERVICE_FILE, "../store/views"],
  [RULES_FILE, "../../../engine/dice"],
  [RULES_FILE, "zod"],
])("the linter lets %s import %s", async (file, source) => {
  expect(await brokenRules(file, `import "${source}";`)).toEqual([]);
});

test.each([
  [SERVICE_FILE, '"cards"'],
  ["lib/engine/example.ts", '"cards"'],
  [RULES_FILE, '"cards"'],
  ["app/(site)/example.ts", '"/city-destroyer/shop"'],
  ["app/_ui/example.ts", "`force-up.notes.${1}`"],
  ["app/(games)/(cards)/example.ts", '"falling-blocks.name"'],
])("the linter objects when %s names a game as %s", async (file, text) => {
  expect(await brokenRules(file, `export const name = ${text};`)).toEqual(["no-restricted-syntax"]);
});
