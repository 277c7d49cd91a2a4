import { ConfigError } from "../config";
import { isOutage, OUTAGE_RETRY_SECONDS } from "../db/outage";
import { localeOf } from "../i18n/locales";
import { describeProblem } from "../i18n/problems";
import { log } from "../log";
import { problem, PROBLEM_STATUS, type Problem } from "../problem";
import { matchesEtag } from "./etag";
import { misconfigured } from "./refusals";
import { Reply } from "./reply";

export function jsonResponse(
  body: unknown,
  status = 200,
  headers: Record<string, string> = {},
): Response {
  return Reply.json(body, status, headers).toResponse();
}

/** Answers 304 without building the body when the caller has it already. */
export function taggedResponse(request: Headers, etag: string, body: () => unknown): Reply {
  if (!matchesEtag(request, etag)) return Reply.json(body(), 200, { ETag: etag });
  return new Reply(304, { ETag: etag, "Cache-Control": "no-store" }, null);
}

/** In the language of the request. */
export function problemResponse(failure: Problem, request: Headers): Response {
  const status = PROBLEM_STATUS[failure.problem];
  return jsonResponse(describeProblem(failure, localeOf(request)), status, {
    "Content-Type": "application/problem+json",
    ...(status === 401 && { "WWW-Authenticate": "Bearer" }),
    ...(failure.retryAfterSeconds && { "Retry-After": String(failure.retryAfterSeconds) }),
  });
}

export function databaseAway(): Problem {
  return problem("database-away", { retryAfterSeconds: OUTAGE_RETRY_SECONDS });
}

/** The answer to an exception: 503 while the database is away, and otherwise a logged bug. */
export function failureResponse(error: unknown, request: Headers): Response {
  if (error instanceof ConfigError) return problemResponse(misconfigured(error.message), request);
  if (isOutage(error)) return problemResponse(databaseAway(), request);
  log.error({ err: error }, "A request failed.");
  return problemResponse(problem("internal"), request);
}
