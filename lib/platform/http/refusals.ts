import { problem, type Problem } from "../problem";
import { tooLarge } from "./body";

/** How the gate tells the catch-all route why it sent a request there. */
export const REFUSAL_HEADER = "x-force-up-refusal";

export type Refusal = "misconfigured" | "wrong-method" | "length-required" | "too-large";

export function misconfigured(fault: string): Problem {
  return problem("misconfigured", { values: { fault } });
}

/** The answer to a request that no route serves. */
export function refusalFor(headers: Headers, fault: string | null): Problem {
  if (fault) return misconfigured(fault);
  const refusal = headers.get(REFUSAL_HEADER);
  if (refusal === "too-large") return tooLarge();
  if (refusal === "wrong-method" || refusal === "length-required") return problem(refusal);
  return problem("not-found");
}
