import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";

/** A file's text: UTF-8, unless a byte-order mark says UTF-16. Null if it is neither. */
export function decodeText(bytes: Uint8Array): string | null {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}
