import { ConfigError } from "../../platform/config";
import { isOutage } from "../../platform/db/outage";
import { misconfigured } from "../../platform/http/refusals";
import { databaseAway, jsonResponse } from "../../platform/http/respond";
import { localeOf } from "../../platform/i18n/locales";
import { log } from "../../platform/log";
import { problem, statusOf, type Problem } from "../../platform/problem";
import { describeProblem } from "../texts/problems";

/** In the language of the request. */
export function problemResponse(failure: Problem, request: Headers): Response {
  const status = statusOf(failure);
  return jsonResponse(describeProblem(failure, localeOf(request)), status, {
    "Content-Type": "application/problem+json",
    ...(status === 401 && { "WWW-Authenticate": "Bearer" }),
    ...(failure.retryAfterSeconds && { "Retry-After": String(failure.retryAfterSeconds) }),
  });
}

/** The answer to an exception: 503 while the database is away, and otherwise a logged bug. */
export function failureResponse(error: unknown, request: Headers): Response {
  if (error instanceof ConfigError) return problemResponse(misconfigured(error.message), request);
  if (isOutage(error)) return problemResponse(databaseAway(), request);
  log.error({ err: error }, "A request failed.");
  return problemResponse(problem("internal"), request);
}
