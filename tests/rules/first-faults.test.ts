import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { readDraft } from "@/lib/games/cards/rules/check";
import { newRound } from "@/lib/games/cards/rules/definition";
import { validateDefinition, validateRule } from "@/lib/games/cards/server/options";
import { SHIPPED } from "@/lib/games/cards/shipped";
import { MOST_FAULTS, parseToFirstFaults } from "@/lib/platform/first-faults";
import { validate } from "@/lib/platform/validate";

const many = (count, item) => Array(count).fill(item);

describe("of a list of 50,000 wrong items, only the first few are checked", () => {
  const list = (item) => z.array(item);
  test.each([
    ["by itself", list, (items) => items],
    ["in an object", (item) => z.strictObject({ a: list(item) }).refine(Boolean), (a) => ({ a })],
    ["with a default", (item) => list(item).default([]).nullish(), (items) => items],
    ["in a tuple", (item) => z.tuple([list(item)]), (items) => [items]],
    ["in a record", (item) => z.record(z.string(), list(item)), (a) => ({ a })],
    ["in a pipe", (item) => z.unknown().pipe(list(item)), (items) => items],
    ["split into many", (item) => list(list(item)), (items) => items.map((item) => [item])],
    [
      "in a union",
      (item) => z.discriminatedUnion("type", [z.object({ type: z.literal("a"), a: list(item) })]),
      (a) => ({ type: "a", a }),
    ],
  ])("%s", (_, schemaOf, inputOf) => {
    let checked = 0;
    const wrong = z.number().refine(() => (checked++, false));
    const { faults } = validate(schemaOf(wrong), inputOf(many(50_000, 1)));
    expect([faults.length, checked]).toEqual([MOST_FAULTS, MOST_FAULTS]);
  });
});

test("a list that is too long is refused before any item is checked", () => {
  const schema = z.array(z.number().refine(() => expect.unreachable())).max(3, "too-many");
  expect(validate(schema, many(4, 1)).faults).toMatchObject([{ code: "too-many" }]);
});

test("values and first faults are those of zod itself", () => {
  const item = z.strictObject({ n: z.int().min(0), tags: z.array(z.string().trim()).default([]) });
  const schema = z.object({ items: z.array(item).min(2).max(25) });
  const tags = fc.array(fc.oneof(fc.string(), fc.string(), fc.nat()), { maxLength: 2 });
  const items = fc.record({ n: fc.integer({ min: -1, max: 5 }), tags }, { requiredKeys: ["n"] });
  const lists = fc.oneof(fc.array(items, { maxLength: 3 }), fc.array(items, { size: "medium" }));
  const property = fc.property(lists, (items) => {
    const { data, error } = schema.safeParse({ items }, { reportInput: true });
    const gist = ({ code, path, message }) => ({ code, path, message });
    const parsed = parseToFirstFaults(schema, { items });
    expect(parsed.value).toEqual(data);
    expect(parsed.issues?.map(gist)).toEqual(error?.issues.slice(0, MOST_FAULTS).map(gist));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

describe("a card game", () => {
  const { rummy } = SHIPPED;
  const withRounds = (rounds) => ({ ...rummy, game: { ...rummy.game, rounds } });

  test.each([
    ["80,000 empty rounds", withRounds(many(80_000, {}))],
    ["120,000 wrong ranks", { ...rummy, deck: { ...rummy.deck, ranks: many(120_000, 0) } }],
  ])("with %s has only its first faults listed", (_, definition) => {
    expect(readDraft(definition).faults).toHaveLength(MOST_FAULTS);
  });

  test("with too many stages is told just that, and stays a draft that opens", () => {
    const definition = withRounds(many(1000, newRound("", "")));
    expect(validateDefinition(definition).faults).toMatchObject([{ code: "too-many-stages" }]);
    expect(readDraft(definition)).toEqual({ ok: true, definition });
  });

  test("has no more of a rule checked than its answer names", () => {
    let checked = 0;
    const wrong = {
      rule: "group-empty",
      get whose() {
        return void checked++;
      },
    };
    validateRule("condition", { rule: "all", conditions: many(1000, wrong) });
    // Each is read once for its depth.
    expect(checked - 1000).toBe(MOST_FAULTS);
  });
});
