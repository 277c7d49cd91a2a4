export const MB = 2 ** 20;

/** The write-ahead log (WAL) is kept in files of this size. */
export const WAL_FILE_BYTES = 16 * MB;

export const WAL_LIMIT_MB = 64;

/** Writes stop here, because PostgreSQL crashes if it finds no room for a new file of the WAL. */
export const RESERVED_BYTES = 2 * WAL_FILE_BYTES;
