import type { z } from "zod";
import { MOST_FAULTS, parseToFirstFaults } from "./first-faults";
import { problem, type FieldFault, type Problem } from "./problem";

const MESSAGE_CODE = /^[a-z]+(-[a-z]+)+$/;

/**
 * Checks a value against a schema. `at` is where the value sits in the request, and `kind` the
 * game that the schema belongs to. A schema names a catalogue message by giving its code as the
 * error text.
 */
export function validate<Value>(
  schema: z.ZodType<Value>,
  input: unknown,
  { at = [], kind }: { at?: PropertyKey[]; kind?: string } = {},
): Value | Problem {
  const parsed = parseToFirstFaults(schema, input);
  if (parsed.ok) return parsed.value;
  const faults = parsed.issues.flatMap((issue) => faultsOf(issue, [...at, ...issue.path]));
  return problem("invalid-request", { kind, faults: faults.slice(0, MOST_FAULTS) });
}

function faultsOf(issue: z.core.$ZodIssue, path: PropertyKey[]): FieldFault[] {
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => ({ field: [...path, key].join("."), code: "unknown-field" }));
  }
  const field = path.join(".") || "body";
  if (!MESSAGE_CODE.test(issue.message)) return [{ field, code: "wrong-shape", issue }];
  return [{ field, code: issue.message, values: issue.code === "custom" ? issue.params : {} }];
}
