import { STATUS_CODES } from "node:http";
import { PROBLEM_STATUS, type FieldFault, type MessageValues, type Problem } from "../problem";
import type { ProblemJson } from "../problem-shape";
import type { Locale } from "./locales";
import { translatorFor } from "./translate";
import { describeIssue } from "./zod-issues";

/** Games bring codes of their own, so these keys cannot be checked against the catalogue's type. */
const looseTranslatorFor = translatorFor as unknown as (locale: Locale) => {
  (key: string, values?: MessageValues): string;
  has(key: string): boolean;
};

export function describeRefusal(kind: string, code: string, locale: Locale): string {
  return looseTranslatorFor(locale)(`${kind}.refusals.${code}`);
}

function describeFault(
  { code, values, issue }: FieldFault,
  kind: string | undefined,
  locale: Locale,
): string {
  if (issue) return describeIssue(issue, locale);
  const t = looseTranslatorFor(locale);
  const gameKey = `${kind}.faults.${code}`;
  return t(t.has(gameKey) ? gameKey : `faults.${code}`, values);
}

/** A problem as RFC 9457 lays it out. */
export function describeProblem(failure: Problem, locale: Locale): ProblemJson {
  const { problem: code, faults, refused, kind } = failure;
  const status = PROBLEM_STATUS[code];
  const errors = faults?.map((fault) => ({
    field: fault.field,
    code: fault.code,
    detail: describeFault(fault, kind, locale),
  }));
  const detail = looseTranslatorFor(locale)(`problems.${code}`, {
    ...failure.values,
    ...(errors && { faults: errors.map((error) => `${error.field}: ${error.detail}`).join("; ") }),
    ...(refused &&
      kind && { index: refused.index, reason: describeRefusal(kind, refused.code, locale) }),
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
