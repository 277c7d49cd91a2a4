import { afterEach, expect, test, vi } from "vitest";
import { log } from "@/lib/platform/log";

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

function logged(...args) {
  const write = vi.spyOn(process.stdout, "write").mockImplementation(() => true);
  log.error(...args);
  return write.mock.lastCall[0];
}

const SEED = "5e".repeat(32);
const TOKEN = `fu_${"aB-_".repeat(10)}xyz`;

test.each([
  ["a database's address", "at postgresql://ann:hunter22@db.test/games", "hunter22"],
  ["a mail server's address", "at smtps://ann:hunter22@mail.test", "hunter22"],
  ["a webhook's path", "POST https://chat.test/hooks/T0/B0 failed", "T0/B0"],
  ["a seed", `invalid input "${SEED}"`, SEED],
  ["a token", `unknown ${TOKEN}`, TOKEN],
  ["a bearer", "Authorization: Bearer short", "short"],
  ["a query's arguments", 'data: { passwordHash: "scrypt$1$a" }', "scrypt"],
  ["a body", '{"newPassword":"two \\" words"}', "words"],
  ["a refused row", "Failing row contains (1, ann@example.test)", "ann@"],
  ["a setting's value", "cannot use my own phrase", "my own phrase"],
])("%s stays out of messages, errors and their causes", (_, text, secret) => {
  vi.stubEnv("NEXTAUTH_SECRET", "my own phrase");
  const err = new Error(text, { cause: new Error(text) });
  expect(logged({ err }, text) + logged({ err }) + logged({ err: text })).not.toContain(secret);
});

test("a line is JSON with an error's message, code and place, and nothing else that hung on it", () => {
  const err = Object.assign(new Error("duplicate key"), { code: "23505", detail: "Key (a)=(b)" });
  expect(JSON.parse(logged({ err, gameId: "abc" }, "It failed."))).toEqual({
    level: "error",
    time: expect.stringMatching(/Z$/),
    msg: "It failed.",
    gameId: "abc",
    err: {
      type: "Error",
      message: "duplicate key",
      code: "23505",
      stack: expect.stringContaining("log.test.ts"),
    },
  });
});
