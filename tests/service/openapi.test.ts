import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { Validator } from "@seriousme/openapi-schema-validator";
import { beforeAll, expect, inject, test } from "vitest";
import { z } from "zod";
import { client, freshName, newPlayer, ok, PASSWORD } from "../kit/api";
import { CHANCE, LONG_GAME, REFUSED } from "../kit/games";
import { ROOT } from "../kit/site";

const url = inject("siteUrl");
let document, operations;

beforeAll(async () => {
  document = await ok(client(url).get("openapi.json"));
  operations = Object.entries(document.paths).flatMap(([route, methods]) =>
    Object.keys(methods).map((method) => `${method} ${route}`),
  );
});

/** A validator made from the published document alone. */
function published(content) {
  const { schema } = Object.values(content)[0];
  const text = JSON.stringify({ ...schema, $defs: document.components.schemas });
  return z.fromJSONSchema(JSON.parse(text.replaceAll("#/components/schemas/", "#/$defs/")));
}

test("the document is valid OpenAPI 3.1", async () => {
  const validator = new Validator();
  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
  expect(validator.version).toBe("3.1");
});

test("it lists exactly the handlers under app/api, bar next-auth's and the catch-all", () => {
  const folder = path.join(ROOT, "app", "api");
  const handlers = readdirSync(folder, { recursive: true })
    .filter((file) => path.basename(file) === "route.ts" && !file.includes("[..."))
    .flatMap((file) => {
      const route = path.dirname(file).replaceAll(path.sep, "/").replace("[id]", "{id}");
      const methods = readFileSync(path.join(folder, file), "utf8").match(
        /\b(GET|POST|PUT|PATCH|DELETE)\b/g,
      );
      return methods.map((method) => `${method.toLowerCase()} /api/${route}`);
    });
  expect(operations.toSorted()).toEqual(handlers.sort());
});

test("real requests and answers of every operation fit its schemas", async () => {
  const called = new Set();
  async function call(caller, operation, { id, body, query = "", fails = false } = {}) {
    const [method, ending] = operation.split(" ");
    const route = ending.startsWith("/") ? ending : `/api/v1/${ending}`;
    const { requestBody, responses } = document.paths[route][method];
    if (requestBody) published(requestBody.content).parse(body ?? {});
    const answer = await caller[method](route.replace("{id}", id) + query, body);
    expect(answer.status in responses, `${operation}: ${answer.text}`).toBe(!fails);
    const { error } = published(responses[fails ? "default" : answer.status].content).safeParse(
      answer.body,
    );
    expect(error, operation).toBeUndefined();
    called.add(`${method} ${route}`);
    return answer.body;
  }

  const nobody = client(url);
  const login = { username: freshName(), password: PASSWORD };
  await call(nobody, "get /api/health");
  await call(nobody, "get openapi.json");
  await call(nobody, "post users", { body: login });
  await call(nobody, "post users", { body: login, fails: true });
  const { token } = await call(nobody, "post tokens", { body: login });
  const [one, two] = [client(url, { Authorization: `Bearer ${token}` }), await newPlayer(url)];
  await call(one, "get me");
  await call(one, "post me/password", {
    body: { currentPassword: PASSWORD, newPassword: PASSWORD },
  });
  const spare = await call(one, "post me/tokens", { body: { name: "spare" } });
  await call(one, "get me/tokens");
  await call(one, "delete me/tokens/{id}", spare);

  const terms = {
    kind: "force-up",
    opponents: [two.username],
    settings: { ...LONG_GAME, first: 0 },
  };
  const offer = () => call(one, "post challenges", { body: terms });
  await call(one, "post challenges/{id}/cancel", await offer());
  await call(two, "post challenges/{id}/decline", await offer());
  const open = await offer();
  await call(two, "get challenges");
  await call(nobody, "get challenges/{id}", open);
  const { gameId: id } = await call(two, "post challenges/{id}/accept", {
    id: open.id,
    body: { seat: { color: "lime" }, nonce: "n" },
  });

  const turn = (...actions) => ({ version: 1, requestId: "request-1", actions });
  await call(one, "post games/{id}/turns", { id, body: turn(REFUSED), fails: true });
  await call(one, "post games/{id}/turns", { id, body: turn(CHANCE, REFUSED) });
  await call(one, "post games/{id}/draw", { id, body: { action: "offer" } });
  await call(one, "get me/activity");
  await call(one, "post games/{id}/resign", { id });
  await call(one, "post games/{id}/rematch", { id });
  await call(two, "get games/{id}", { id, query: "?since=0" });
  await call(two, "get games/{id}/record", { id });
  await call(two, "get games");

  expect([...called].sort()).toEqual(operations.toSorted());
});
