// Shortly before its disk is full the database turns read-only, so that it keeps running.
import { log } from "../../platform/log";
import { freeBytes, megabytes } from "./disk";
import { RESERVED_BYTES } from "./limits";
import { errorMessage, isError, messagesIn } from "./protocol";

const READ_ONLY = "25006";
const DISK_FULL = errorMessage(
  "ERROR",
  "53100",
  `The disk is full: writing needs ${megabytes(RESERVED_BYTES)} free.`,
);

/** Returns a check of whether the folder's disk is full, which logs each change. */
export function watchDisk(folder: string): () => boolean {
  let wasFull = false;
  return () => {
    const free = freeBytes(folder);
    const full = free < RESERVED_BYTES;
    if (full && !wasFull) {
      log.error(
        { folder },
        `The disk is full, with ${megabytes(free)} left. ` +
          `Writes are refused until ${megabytes(RESERVED_BYTES)} are free.`,
      );
    }
    if (wasFull && !full) log.info("The disk has room again, and writes are accepted.");
    return (wasFull = full);
  };
}

/** Gives a refused write the error of a server with a full disk, which the site answers with 503. */
export function blamingDisk(answer: Buffer): Buffer {
  return Buffer.concat(
    [...messagesIn(answer)].map((part) => (isError(part, READ_ONLY) ? DISK_FULL : part)),
  );
}
