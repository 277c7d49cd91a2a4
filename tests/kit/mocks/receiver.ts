import { createECDH, createPublicKey, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";
import { expect } from "vitest";

/** Waits for something that happens after a response. The long time-out only catches hangs. */
export function eventually(read) {
  return expect.poll(read, { interval: 20, timeout: 30_000 });
}

/**
 * Stands on loopback for a chat service or a push service. It notes each request, and then leaves
 * it to `answer`, which a test may replace.
 */
export async function startReceiver() {
  const server = createServer(async (request, response) => {
    const { url: path, method, headers } = request;
    receiver.requests.push({ path, method, headers, body: await buffer(request) });
    receiver.answer(response);
  });
  server.on("connection", () => receiver.connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  const receiver = {
    url: `http://127.0.0.1:${port}`,
    port,
    requests: [],
    connections: 0,
    answer: (response) => response.writeHead(204).end(),
    /** The bodies, for a receiver that is a webhook. */
    posts: () => receiver.requests.map(({ body }) => JSON.parse(body)),
    /** After a stop, it comes back on the same port. */
    start: () => once(server.listen(port, "127.0.0.1"), "listening"),
    stop: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
  return receiver;
}

/** A browser that has subscribed at `endpoint`. Only it can `read` what is pushed there. */
export function pushBrowser(endpoint) {
  const privateKey = createECDH("prime256v1");
  const p256dh = privateKey.generateKeys("base64url");
  const auth = randomBytes(16).toString("base64url");
  return {
    subscription: { endpoint, expirationTime: null, keys: { p256dh, auth } },
    read: ({ body }) =>
      JSON.parse(ece.decrypt(body, { version: "aes128gcm", privateKey, authSecret: auth })),
  };
}

/** The claims of a push's RFC 8292 header, which has to be signed by `publicKey`. */
export function vapidClaims({ headers }, publicKey) {
  const [, signed, signature, named] = headers.authorization.match(/^vapid t=(.+)\.(.+), ?k=(.+)$/);
  expect(named).toBe(publicKey);
  const point = Buffer.from(publicKey, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((n) => n.toString("base64url"));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const bytes = Buffer.from(signature, "base64url");
  expect(verify("sha256", signed, { key, dsaEncoding: "ieee-p1363" }, bytes)).toBe(true);
  return JSON.parse(Buffer.from(signed.split(".")[1], "base64url"));
}
