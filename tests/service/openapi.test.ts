import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { Validator } from "@seriousme/openapi-schema-validator";
import { beforeAll, expect, inject, test } from "vitest";
import { ALL_RULES } from "@/lib/games/registry";
import { client, ok } from "../kit/api";
import { ROOT } from "../kit/site";

const url = inject("siteUrl");
let document, operations;

beforeAll(async () => {
  document = await ok(client(url).get("openapi.json"));
  operations = Object.entries(document.paths).flatMap(([route, methods]) =>
    Object.keys(methods).map((method) => `${method} ${route}`),
  );
});

test("the document is valid OpenAPI 3.1", async () => {
  const validator = new Validator();
  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
  expect(validator.version).toBe("3.1");
});

test("it lists exactly the handlers under app, bar next-auth's and the catch-all", () => {
  const folder = path.join(ROOT, "app");
  const handlers = readdirSync(folder, { recursive: true })
    .filter((file) => /\bapi\b.*route\.ts$/.test(file) && !file.includes("[..."))
    .flatMap((file) => {
      const route = path
        .dirname(file)
        .replaceAll(path.sep, "/")
        .replace(/\(.*?\)\//g, "")
        .replace(/\[(\w+)\]/g, "{$1}");
      const methods = readFileSync(path.join(folder, file), "utf8").match(
        /\b(GET|POST|PUT|PATCH|DELETE)\b/g,
      );
      return methods.map((method) => `${method.toLowerCase()} /${route}`);
    });
  expect(operations.toSorted()).toEqual(handlers.sort());
});

test("every parameter in a path is declared", () => {
  for (const [route, methods] of Object.entries(document.paths)) {
    for (const { parameters } of Object.values(methods)) {
      const declared = parameters.filter((one) => one.in === "path").map(({ name }) => `{${name}}`);
      expect(declared, route).toEqual(route.match(/\{\w+\}/g) ?? []);
    }
  }
});

test.each(["Game", "GameSummary", "Actions"])(
  "%s has a variant for each kind, with that game's own parts",
  (name) => {
    const { schemas } = document.components;
    const variants = schemas[name].oneOf.map(({ $ref }) => schemas[$ref.split("/").at(-1)]);
    expect(variants.map(({ properties }) => properties.kind.const)).toEqual(
      ALL_RULES.map(({ kind }) => kind),
    );
    for (const variant of variants) {
      const owners = JSON.stringify(variant).match(/(?<=schemas\/)[a-z-]+(?=\.)/g);
      expect(new Set(owners)).toEqual(new Set([variant.properties.kind.const]));
    }
  },
);
