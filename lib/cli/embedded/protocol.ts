// The little of PostgreSQL's wire protocol that the server itself speaks. A message is a letter, its
// length, and a body: https://www.postgresql.org/docs/current/protocol-message-formats.html

export const HEADER_BYTES = 5;

export function message(letter: string, body: string): Buffer {
  const bytes = Buffer.from(`${letter}\0\0\0\0${body}`);
  bytes.writeUInt32BE(bytes.length - 1, 1);
  return bytes;
}

export const ASK_PASSWORD = message("R", "\0\0\0\x03");
export const WELCOME = Buffer.concat([message("R", "\0\0\0\0"), message("Z", "I")]);
export const SYNC = message("S", "");

export function queryMessage(sql: string): Buffer {
  return message("Q", `${sql}\0`);
}

export function errorMessage(severity: "ERROR" | "FATAL", code: string, text: string): Buffer {
  return message("E", `S${severity}\0C${code}\0M${text}\0\0`);
}

export function letterOf(bytes: Buffer): string {
  return bytes.toString("latin1", 0, 1);
}

/** The size of the message that `bytes` begin with. They must hold its header. */
export function sizeOf(bytes: Buffer): number {
  return 1 + bytes.readUInt32BE(1);
}

/** `bytes` must hold whole messages. */
export function* messagesIn(bytes: Buffer): Generator<Buffer> {
  for (let rest = bytes; rest.length > 0; rest = rest.subarray(sizeOf(rest))) {
    yield rest.subarray(0, sizeOf(rest));
  }
}

export function isError(bytes: Buffer, code: string): boolean {
  return letterOf(bytes) === "E" && bytes.includes(`\0C${code}\0`);
}
