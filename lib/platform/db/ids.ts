import { randomBytes } from "node:crypto";

// No punctuation, which chat apps cut off the end of a link, and no letters that read as digits.
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";
const LENGTH = 20;
const ID_PATTERN = new RegExp(`^[${ALPHABET}]{${LENGTH}}$`);

/** 100 random bits, so that knowing an id can stand for having been invited. */
export function newId(): string {
  return Array.from(randomBytes(LENGTH), (byte) => ALPHABET[byte % ALPHABET.length]).join("");
}

export function isId(text: string): boolean {
  return ID_PATTERN.test(text);
}
