import type { z } from "zod";
import { identify, proofOf, type Caller, type Proof } from "../accounts/credentials";
import { proofFrom } from "../accounts/session-cookie";
import { config } from "../config";
import { isId } from "../db/ids";
import { isProblem, problem, type Problem } from "../problem";
import { validate } from "../validate";
import { clientAddress, isCrossOrigin } from "./addresses";
import { readJson } from "./body";
import { failureResponse, jsonResponse, problemResponse } from "./respond";

/** What a handler is told of its caller, for each kind of access. */
interface Identities {
  anyone: object;
  /** Open to all, but it matters who is asking. */
  optional: { caller: Caller | null };
  player: { caller: Caller };
  /** The handler checks the proof in its own query, to save a round trip. */
  proof: { proof: Proof };
  /** The same, for what spectators may see too. */
  spectator: { proof: Proof | null };
  cron: object;
}

export type Access = keyof Identities;

/** One operation of the API. Requests are validated, and the OpenAPI document is made, from this. */
export interface Endpoint<
  Who extends Access = Access,
  Body = unknown,
  Query = unknown,
  Answer = unknown,
> {
  method: "get" | "post" | "delete";
  path: string;
  summary: string;
  access: Who;
  body?: z.ZodType<Body>;
  /** For a body that is checked in two stages: the schemas of both, joined. */
  fullBody?: z.ZodType;
  query?: z.ZodType<Query>;
  status: 200 | 201 | 202 | 303;
  answer: z.ZodType<Answer>;
  /** It sends an ETag, and 304 when that matches. */
  conditional?: true;
}

export interface Call<Body, Query> {
  /** The path's `{id}` and `{username}`. */
  id: string;
  username: string;
  body: Body;
  query: Query;
  headers: Headers;
  address: string;
  now: Date;
}

interface PathParameters {
  id?: string;
  username?: string;
}

export type RouteHandler = (
  request: Request,
  context: { params: Promise<PathParameters> },
) => Promise<Response>;

export function route<Who extends Access, Body, Query, Answer>(
  endpoint: Endpoint<Who, Body, Query, Answer>,
  handle: (
    call: Call<Body, Query> & Identities[Who],
  ) => Promise<NoInfer<Answer> | Problem | Response>,
): RouteHandler {
  async function answer(request: Request, { id, username }: PathParameters): Promise<unknown> {
    const { headers } = request;
    const now = new Date();
    if (isCrossOrigin(headers)) return problem("cross-origin");
    const identity = await identityOf(endpoint.access, headers, now);
    if (isProblem(identity)) return identity;
    if (id !== undefined && !isId(id)) return problem("not-found");
    const query = endpoint.query && validate(endpoint.query, queryOf(request));
    if (isProblem(query)) return query;
    const body = endpoint.body && (await bodyOf(request, endpoint.body));
    if (isProblem(body)) return body;
    const call = {
      id,
      username,
      body,
      query,
      headers,
      address: clientAddress(headers),
      now,
      ...identity,
    };
    return handle(call as Call<Body, Query> & Identities[Who]);
  }

  return async (request, { params }) => {
    try {
      const result = await answer(request, (await params) ?? {});
      if (result instanceof Response) return result;
      return isProblem(result) ? problemResponse(result) : jsonResponse(result, endpoint.status);
    } catch (error) {
      return failureResponse(error);
    }
  };
}

async function identityOf(access: Access, headers: Headers, now: Date): Promise<object | Problem> {
  if (access === "anyone") return {};
  if (access === "cron") return isCron(headers) ? {} : problem("wrong-cron-secret");
  const proof = await proofFrom(headers, now);
  if (access === "spectator") return { proof };
  if (access === "proof") return proof ? { proof } : problem("not-signed-in");
  const caller = await identify(proof);
  return caller || access === "optional" ? { caller } : problem("not-signed-in");
}

/** Hashes are compared, so the time that this takes tells nothing of the secret. */
function isCron(headers: Headers): boolean {
  const { cronSecret } = config();
  const offered = headers.get("authorization") ?? "";
  return cronSecret !== null && proofOf(offered) === proofOf(`Bearer ${cronSecret}`);
}

/** An empty parameter, as in `?status=&cursor=`, counts as left out. */
function queryOf(request: Request): Record<string, string> {
  return Object.fromEntries([...new URL(request.url).searchParams].filter(([, value]) => value));
}

async function bodyOf<Body>(request: Request, schema: z.ZodType<Body>): Promise<Body | Problem> {
  const read = await readJson(request);
  return isProblem(read) ? read : validate(schema, read.json);
}
