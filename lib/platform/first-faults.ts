// zod lists every fault of a list, which for 80,000 wrong items takes seconds. This stops it early.
import { z } from "zod";

/** As many as an answer names. */
export const MOST_FAULTS = 10;

/** A list that is longer than its `max` is left to zod, which refuses it unread. */
const ImpatientArray = z.core.$constructor<z.core.$ZodArray>("ImpatientArray", (list, def) => {
  z.core.$ZodArray.init(list, def);
  const parseWhole = list._zod.parse;
  const most = Math.min(...z.core.util.sizeCaps(def.checks).map(([cap]) => cap));
  list._zod.parse = (payload, context) => {
    const items: unknown = payload.value;
    if (!Array.isArray(items) || items.length > most) return parseWhole(payload, context);
    const values: unknown[] = [];
    for (const value of items) {
      const item = def.element._zod.run({ value, issues: [] }, context) as z.core.ParsePayload;
      if (item.issues.length > 0)
        payload.issues.push(...z.core.util.prefixIssues(values.length, item.issues));
      values.push(item.value);
      if (payload.issues.length < MOST_FAULTS) continue;
      // No later check may take what is left of the list for the whole.
      payload.issues = payload.issues.map((issue) => ({ ...issue, continue: false }));
      break;
    }
    payload.value = values;
    return payload;
  };
});

const impatientTwins = new WeakMap<z.core.$ZodType, z.core.$ZodType>();

/** The parts of a schema's definition that hold other schemas. */
const INNER = ["shape", "element", "items", "options", "innerType", "valueType", "in", "out"];

function impatient<Schema extends z.core.$ZodType>(schema: Schema): Schema {
  if (!impatientTwins.has(schema)) {
    const { def } = schema._zod;
    const inner = Object.entries(def).flatMap(([name, part]) =>
      INNER.includes(name) ? [{ [name]: impatientParts(part) }] : [],
    );
    // A spread would freeze a default value that is made anew for each parse.
    const twin = z.core.util.mergeDefs(def, ...inner);
    const Twin = def.type === "array" ? ImpatientArray : schema._zod.constr;
    impatientTwins.set(schema, inner.length > 0 ? new Twin(twin) : schema);
  }
  return impatientTwins.get(schema) as Schema;
}

function impatientParts(part: object): object {
  if (part instanceof z.core.$ZodType) return impatient(part);
  if (Array.isArray(part)) return part.map(impatient);
  return Object.fromEntries(Object.entries(part).map(([key, each]) => [key, impatient(each)]));
}

/** As `safeParse`, with at most the first few issues. Each carries its input. */
export function parseToFirstFaults<Value>(
  schema: z.ZodType<Value>,
  input: unknown,
): { ok: true; value: Value } | { ok: false; issues: z.core.$ZodIssue[] } {
  const parsed = z.safeParse(impatient(schema), input, { reportInput: true });
  if (parsed.success) return { ok: true, value: parsed.data };
  const issues = parsed.error.issues
    .slice(0, MOST_FAULTS)
    .map((issue) =>
      issue.code === "unrecognized_keys"
        ? { ...issue, keys: issue.keys.slice(0, MOST_FAULTS) }
        : issue,
    );
  return { ok: false, issues };
}
