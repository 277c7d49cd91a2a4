import { once } from "node:events";
import { request } from "node:http";
import { text as readText } from "node:stream/consumers";

/**
 * A request that `fetch` would not send as it is: any Host header, path or bytes. A body that is a
 * list goes in chunks, with no length, and `unfinished` leaves it open until the answer has come.
 */
export async function rawRequest(url, method, path, { headers = {}, body, unfinished } = {}) {
  const outgoing = request(url, { method, path, headers, agent: false });
  const answered = once(outgoing, "response");
  if (Array.isArray(body)) body.forEach((chunk) => outgoing.write(chunk));
  if (!unfinished) outgoing.end(Array.isArray(body) ? undefined : body);
  const [response] = await answered;
  const text = await readText(response);
  outgoing.destroy();
  const answerHeaders = new Headers(
    Object.entries(response.headersDistinct).flatMap(([name, values]) =>
      values.map((value) => [name, value]),
    ),
  );
  const isJson = answerHeaders.get("content-type")?.includes("json");
  return {
    status: response.statusCode,
    headers: answerHeaders,
    text,
    body: isJson ? JSON.parse(text) : null,
  };
}
