// What has to be settled before Next sees a request. Next gives a route no access to the connection,
// answers a wrong method with an empty page, and may wait for the whole of a body sent to a page.
import { subscribe } from "node:diagnostics_channel";
import type { IncomingMessage, ServerResponse } from "node:http";
import { config, configFault } from "../config";
import { isOverLimit } from "../http/body";
import type { Endpoint } from "../http/endpoint";
import { REFUSAL_HEADER, type Refusal } from "../http/refusals";
import { log } from "../log";
import { dropForwardedHeaders } from "./forwarded";
import { allowedMethodsOf, type AllowedMethods } from "./methods";

/** Node announces each request here before it calls the server's handler. */
const NEW_REQUEST = "http.server.request.start";

export function openGate(endpoints: Endpoint[], checkSettings: () => void): void {
  const fault = configFault(checkSettings);
  if (fault) log.error(`Force Up is not set up: ${fault}`);
  // Vercel picks a function before Node has the request, limits its body and names its sender.
  if (process.env.VERCEL) return;

  const trustProxy = !fault && config().trustProxy;
  const allowedMethods = allowedMethodsOf(endpoints);
  subscribe(NEW_REQUEST, (message) => {
    const { request, response } = message as { request: IncomingMessage; response: ServerResponse };
    if (!trustProxy) dropForwardedHeaders(request);
    request.url &&= withDecodablePath(request.url);
    const refusal = fault ? "misconfigured" : refusalOf(request, response, allowedMethods);
    if (refusal) divert(request, refusal);
  });
}

/** Next answers a broken escape in a path with a 500. Taken literally, it is simply not found. */
function withDecodablePath(url: string): string {
  return url.replace(/^[^?]*/, (path) => {
    try {
      decodeURIComponent(path);
      return path;
    } catch {
      return path.replaceAll("%", "%25");
    }
  });
}

function refusalOf(
  request: IncomingMessage,
  response: ServerResponse,
  allowedMethods: AllowedMethods,
): Refusal | null {
  const { url = "", method = "", headers } = request;
  const allowed = allowedMethods(url);
  if (allowed && !allowed.includes(method)) {
    response.setHeader("Allow", allowed.join(", "));
    return "wrong-method";
  }
  // The API counts a body as it reads it. Nothing counts for a page.
  if (url.startsWith("/api/")) return null;
  if (headers["transfer-encoding"]) return "length-required";
  return isOverLimit(Number(headers["content-length"])) ? "too-large" : null;
}

/** A listener cannot answer in Next's place, so it points the request at the route that refuses. */
function divert(request: IncomingMessage, refusal: Refusal): void {
  request.url = "/api/refused";
  request.headers[REFUSAL_HEADER] = refusal;
  if (request.method !== "HEAD") request.method = "GET";
}
