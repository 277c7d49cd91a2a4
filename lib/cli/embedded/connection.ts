import { createHash, timingSafeEqual } from "node:crypto";
import type { Socket } from "node:net";
import { ASK_PASSWORD, errorMessage, HEADER_BYTES, letterOf, message } from "./protocol";
import { sizeOf, WELCOME } from "./protocol";
import type { Lease, LeaseSession } from "./session";

/** What a caller gets before it has given the password. */
const [LONGEST_GREETING, GREETING_MS] = [10_000, 30_000];

/** Query and Sync end a request. Flush asks for the answers so far. */
const [ENDS_REQUEST, FLUSH, GOODBYE] = [["Q", "S"], "H", "X"];
const OUTSIDE_TRANSACTION = message("Z", "I");

/** Speaks with one client until it leaves. */
export async function serveConnection(
  socket: Socket,
  password: string,
  leaseSession: LeaseSession,
): Promise<void> {
  let admitted = false;
  const incoming = messagesFrom(socket, () => (admitted ? Infinity : LONGEST_GREETING));
  const deadline = setTimeout(() => socket.destroy(), GREETING_MS).unref();
  try {
    await incoming.next();
    socket.write(ASK_PASSWORD);
    const { value: given } = await incoming.next();
    admitted = !!given && isSame(given, message("p", `${password}\0`));
    if (!admitted) return void socket.end(errorMessage("FATAL", "28P01", "Wrong password."));
    clearTimeout(deadline);
    socket.write(WELCOME);
    await relay(socket, incoming, leaseSession);
    socket.end();
  } catch (error) {
    // As a server that shuts down, which the site answers with 503.
    socket.end(errorMessage("FATAL", "57P02", (error as Error).message));
  } finally {
    await incoming.return();
    socket.destroySoon();
  }
}

async function relay(
  socket: Socket,
  incoming: AsyncGenerator<Buffer, void>,
  leaseSession: LeaseSession,
): Promise<void> {
  let lease: Lease | undefined;
  function leave(): void {
    void lease?.abandon();
    lease = undefined;
  }
  socket.on("close", leave);
  try {
    for (let batch: Buffer[] = []; ;) {
      const { value: next } = await incoming.next();
      if (!next || letterOf(next) === GOODBYE) return;
      batch.push(next);
      const endsRequest = ENDS_REQUEST.includes(letterOf(next));
      if (!endsRequest && letterOf(next) !== FLUSH) continue;

      lease ??= await leaseSession();
      // A client that gave up while it queued has been told that its statement failed.
      if (socket.destroyed) return;
      const answer = await lease.run(Buffer.concat(batch));
      batch = [];
      socket.write(answer);
      if (endsRequest && OUTSIDE_TRANSACTION.equals(answer.subarray(-OUTSIDE_TRANSACTION.length))) {
        lease?.release();
        lease = undefined;
      }
    }
  } finally {
    leave();
  }
}

async function* messagesFrom(socket: Socket, longest: () => number): AsyncGenerator<Buffer, void> {
  // The first message comes without a letter, and is given one here.
  let chunks: Buffer[] = [Buffer.from("?")];
  let [held, needed] = [1, HEADER_BYTES];
  for await (const chunk of socket.iterator({ destroyOnReturn: false })) {
    chunks.push(chunk as Buffer);
    held += (chunk as Buffer).length;
    if (held < needed) continue;
    let rest = Buffer.concat(chunks);
    for (;;) {
      needed = rest.length < HEADER_BYTES ? HEADER_BYTES : sizeOf(rest);
      if (needed < HEADER_BYTES || needed > longest()) throw new Error("Invalid message length.");
      if (rest.length < needed) break;
      yield rest.subarray(0, needed);
      rest = rest.subarray(needed);
    }
    [chunks, held] = [[rest], rest.length];
  }
}

function isSame(one: Buffer, other: Buffer): boolean {
  const digest = (bytes: Buffer): Buffer => createHash("sha256").update(bytes).digest();
  return timingSafeEqual(digest(one), digest(other));
}
