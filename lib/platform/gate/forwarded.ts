import type { IncomingMessage } from "node:http";

/** Anyone can send these. Next fills them in again from the connection itself. */
export function dropForwardedHeaders({ headers }: IncomingMessage): void {
  for (const name of ["for", "host", "port", "proto"]) delete headers[`x-forwarded-${name}`];
}
