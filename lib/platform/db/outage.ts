/** What a 503 tells its caller to wait. */
export const OUTAGE_RETRY_SECONDS = 5;

// Prisma's codes for a server that is unreachable, slow to answer or gone; PostgreSQL's own; and
// Node's for sockets.
const OUTAGE_CODE =
  /^(P1001|P1002|P1008|P1017|P2024|P2028|P2037|(08|53|57)\w{3}|E(CONN\w+|PIPE|TIMEDOUT|NOENT|NOTFOUND|AI_AGAIN|HOSTUNREACH|NETUNREACH))$/;

// pg reports a lost connection by message alone, and a raw query carries PostgreSQL's own class
// (08 connection, 53 resources, 57 shutdown) only in its text.
const OUTAGE_MESSAGE =
  /Connection terminated|connection error|Query read timeout|timeout exceeded when trying|reach database server|closed the connection|Code: `(08|53|57)\w{3}`/i;

// A broken socket, a pooler's complaint, and a server that ends a session (57P05: for being idle).
const LOST_CODE = /^(ECONNRESET|EPIPE|ETIMEDOUT|08\w{3}|57P0[125])$/;

/** Whether an error means that the database is away, rather than that there is a bug. */
export function isOutage(error: unknown): boolean {
  // When a COMMIT fails, Prisma gives PostgreSQL's code only in a cause that is a plain object.
  if (typeof error !== "object" || error === null) return false;
  const { code, message, cause } = error as Partial<NodeJS.ErrnoException>;
  return OUTAGE_CODE.test(String(code)) || OUTAGE_MESSAGE.test(String(message)) || isOutage(cause);
}

export function isDiskFull(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === "53100";
}

/** Whether pg says that a connection has ended, which leaves open whether a new one would work. */
export function isLostConnection(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const code = "code" in error ? String(error.code) : "";
  return LOST_CODE.test(code) || /Connection terminated|connection error/.test(error.message);
}
