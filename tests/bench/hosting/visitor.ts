import { once } from "node:events";
import { request } from "node:http";
import { finished } from "node:stream/promises";

let visitors = 0;

/**
 * Someone at an address of their own, as a proxy would report it. Their answers are thrown away
 * unread, since the benchmark's own thread also times the bystander.
 */
export function visitorOf(url, credentials = {}) {
  const headers = {
    ...{ "Content-Type": "application/json", "Accept-Encoding": "gzip" },
    ...{ "X-Forwarded-For": `192.0.2.${++visitors}`, ...credentials },
  };

  /** Fails unless the answer's status is one of `expected`. */
  async function send(expected, path, body) {
    const sent = request(url + path, { method: body ? "POST" : "GET", headers }).end(body);
    const [response] = await once(sent, "response");
    await finished(response.resume());
    if (!expected.includes(response.statusCode))
      throw new Error(`${path} answered ${response.statusCode}`);
    return response;
  }

  return {
    get: (path) => send([200], path),
    async getCompressed(path) {
      if ((await send([200], path)).headers["content-encoding"] !== "gzip")
        throw new Error(`${path} was not compressed`);
    },
    /** Gives a function that sends this request. */
    poster(expected, path, json) {
      const body = Buffer.from(JSON.stringify(json));
      return () => send(expected, `/api/v1/${path}`, body);
    },
  };
}
