import { STATUS_CODES } from "node:http";
import { sayEither } from "../../engine/voice";
import { statusOf, type FieldFault, type Problem } from "../../platform/problem";
import type { ProblemJson } from "../../platform/problem-shape";
import type { Locale } from "../../platform/i18n/locales";
import { describeIssue } from "../../platform/i18n/zod-issues";
import { sayIn } from "./catalogue";

export function describeRefusal(kind: string, code: string, locale: Locale): string {
  return sayIn(locale)(`${kind}.refusals.${code}`);
}

function describeFault(
  { code, values, issue }: FieldFault,
  kind: string | undefined,
  locale: Locale,
): string {
  if (issue) return describeIssue(issue, locale);
  return sayEither(sayIn(locale), `${kind}.faults.${code}`, `faults.${code}`, values);
}

/** A problem as RFC 9457 lays it out. */
export function describeProblem(failure: Problem, locale: Locale): ProblemJson {
  const { problem: code, faults, refused, kind } = failure;
  const status = statusOf(failure);
  const errors = faults?.map((fault) => ({
    field: fault.field,
    code: fault.code,
    detail: describeFault(fault, kind, locale),
  }));
  const detail = sayEither(sayIn(locale), `${kind}.problems.${code}`, `problems.${code}`, {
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
