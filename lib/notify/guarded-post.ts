import http, { type OutgoingHttpHeaders } from "node:http";
import https from "node:https";
import { config } from "../config";
import { publicLookup, urlFault } from "./address-guard";

const TIMEOUT_MS = 10_000;

/** Posts to an address that a player gave, and returns the status. It follows no redirect. */
export function guardedPost(
  url: string,
  headers: OutgoingHttpHeaders,
  body: string | Buffer,
): Promise<number> {
  const { allowPrivateUrls } = config();
  return new Promise((resolve, reject) => {
    const fault = urlFault(url, allowPrivateUrls);
    if (fault) throw new Error(fault);
    const options = {
      method: "POST",
      headers,
      // A shared agent could hand over a connection that was opened without the guard.
      agent: false,
      lookup: allowPrivateUrls ? undefined : publicLookup(),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    };
    const transport = new URL(url).protocol === "https:" ? https : http;
    const request = transport.request(url, options, (response) => {
      resolve(response.statusCode ?? 0);
      response.destroy();
    });
    request.on("error", reject).end(body);
  });
}

export function expectSuccess(status: number): "sent" {
  if (status < 200 || status > 299) throw new Error(`status ${status}`);
  return "sent";
}
