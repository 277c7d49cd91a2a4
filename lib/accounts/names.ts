import { caseFold } from "unicode-case-folding";

export const USERNAME_LENGTH = { min: 2, max: 20 } as const;

const NOT_ALLOWED = /[^\p{L}\p{M}\p{Nd}_-]/gu;
// Some letters and marks draw nothing, such as the Hangul filler.
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** The name as it is stored and shown. */
export function tidyUsername(typed: string): string {
  return typed.trim().normalize("NFC");
}

/** One key for all spellings that differ only in case, width or invisible characters. */
export function usernameKey(typed: string): string {
  // Invisible characters go first, since one can keep a letter and its accent from composing.
  return caseFold(typed.trim().replace(INVISIBLE, "").normalize("NFKC")).normalize("NFKC");
}

export function usernameFault(name: string): "username-length" | "username-characters" | null {
  if (name.search(NOT_ALLOWED) !== -1) return "username-characters";
  const visible = [...name.replace(INVISIBLE, "")].length;
  const fits = visible >= USERNAME_LENGTH.min && [...name].length <= USERNAME_LENGTH.max;
  return fits ? null : "username-length";
}

/** The nearest valid username to a name from another site, with `suffix` to tell it from others. */
export function usernameLike(foreign: string, suffix: string): string {
  const letters = tidyUsername(foreign).replace(/\s+/g, "-").replace(NOT_ALLOWED, "");
  const name = [...letters].slice(0, USERNAME_LENGTH.max - suffix.length).join("");
  return (usernameFault(name) ? "player" : name) + suffix;
}
