import http, { type OutgoingHttpHeaders } from "node:http";
import https from "node:https";
import manifest from "../../../package.json" with { type: "json" };
import { config } from "../../platform/config";
import { publicLookup, urlFault } from "./address-guard";

const TIMEOUT_MS = 10_000;

export const VERSION = manifest.version;
export const USER_AGENT = `ForceUp/${VERSION}`;

export interface PostAnswer {
  status: number;
  retryAfter: string | undefined;
}

/** An answer other than success, which may say how long to wait before another try. */
export class RefusedError extends Error {
  constructor(readonly answer: PostAnswer) {
    super(`status ${answer.status}`);
  }

  /** Retry-After is in seconds, or is a date. Without one that can be read, this is 0. */
  waitMs(now: Date): number {
    const { retryAfter = "" } = this.answer;
    const isSeconds = /^\d+(\.\d+)?$/.test(retryAfter);
    return isSeconds ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - now.getTime() || 0;
  }
}

/** Posts to an address that a player gave. It follows no redirect. */
export function guardedPost(
  url: string,
  headers: OutgoingHttpHeaders,
  body: string | Buffer,
): Promise<PostAnswer> {
  const { allowPrivateUrls } = config();
  return new Promise((resolve, reject) => {
    const fault = urlFault(url, allowPrivateUrls);
    if (fault) throw new Error(fault);
    const options = {
      method: "POST",
      headers: { "User-Agent": USER_AGENT, ...headers },
      // A shared agent could hand over a connection that was opened without the guard.
      agent: false,
      lookup: allowPrivateUrls ? undefined : publicLookup(),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    };
    const transport = new URL(url).protocol === "https:" ? https : http;
    const request = transport.request(url, options, (response) => {
      resolve({ status: response.statusCode ?? 0, retryAfter: response.headers["retry-after"] });
      response.destroy();
    });
    request.on("error", reject).end(body);
  });
}

export function expectSuccess(answer: PostAnswer): "sent" {
  if (answer.status < 200 || answer.status > 299) throw new RefusedError(answer);
  return "sent";
}
