import type { Rules } from "../../engine/game";
import { isProblem, problem, type Problem } from "../../platform/problem";
import { validate } from "../../platform/validate";

/** Checks what a player asked for in a request's `seat` against the choices already `taken`. */
export function chooseSeat(
  rules: Rules,
  asked: unknown,
  taken: unknown[],
  field = "seat",
): { choice: unknown } | Problem {
  const { kind } = rules;
  const wanted = validate(rules.schemas.choice.nullish(), asked, { at: [field], kind });
  if (isProblem(wanted)) return wanted;
  const seated = rules.takeSeat(wanted ?? undefined, taken);
  if (seated.ok) return { choice: seated.choice };
  const faults = [{ field: `${field}.${seated.field}`, code: seated.code }];
  return problem("invalid-request", { kind, faults });
}
