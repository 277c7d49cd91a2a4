import { STATUS_CODES } from "node:http";
import type { ProblemJson } from "../api/shapes";
import { PROBLEM_STATUS, type FieldFault, type MessageValues, type Problem } from "../problem";
import { translate } from "./translate";

/** Games bring codes of their own, so these keys cannot be checked against the catalogue's type. */
const t = translate as unknown as {
  (key: string, values?: MessageValues): string;
  has(key: string): boolean;
};

export function describeRefusal(kind: string, code: string): string {
  return t(`${kind}.refusals.${code}`);
}

function describeFault({ code, values, text }: FieldFault, kind: string | undefined): string {
  const gameKey = `${kind}.faults.${code}`;
  return text ?? t(t.has(gameKey) ? gameKey : `faults.${code}`, values);
}

/** A problem as RFC 9457 lays it out. */
export function describeProblem(failure: Problem): ProblemJson {
  const { problem: code, faults, refused, kind } = failure;
  const status = PROBLEM_STATUS[code];
  const errors = faults?.map((fault) => ({
    field: fault.field,
    code: fault.code,
    detail: describeFault(fault, kind),
  }));
  const detail = t(`problems.${code}`, {
    ...failure.values,
    ...(errors && { faults: errors.map((error) => `${error.field}: ${error.detail}`).join("; ") }),
    ...(refused && kind && { index: refused.index, reason: describeRefusal(kind, refused.code) }),
  });
  return {
    title: STATUS_CODES[status] ?? code,
    status,
    code,
    detail,
    errors,
    index: refused?.index,
    reason: refused?.code,
  };
}
