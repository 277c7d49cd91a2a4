// The program of the database's thread, bundled on its own. engine.ts is the other end.
import { parentPort, workerData } from "node:worker_threads";
import { openPglite, type OpenOptions } from "./pglite";

/** Messages of PostgreSQL's protocol to run, or null to close the database. */
export type Order = Uint8Array | null;

/** The answer to an order. The first is empty, and says that the database is open. */
export type Report = Uint8Array | { crash: string };

const port = parentPort!;
const report = (message: Report): void => port.postMessage(message);

const db = await openPglite(workerData as OpenOptions, (crash) => {
  report({ crash });
  // In a thread, this ends the thread alone.
  process.exit(1);
});

port.on("message", async (order: Order) => {
  if (!order) {
    await db.close();
    process.exit(0);
  }
  const parts: Uint8Array[] = [];
  await db.execProtocolRawStream(order, { onRawData: (bytes) => parts.push(bytes.slice()) });
  report(Buffer.concat(parts));
});
report(new Uint8Array());
