import { caseFold } from "unicode-case-folding";
import { LONGEST_PASTE, USERNAME_LENGTH } from "./name-lengths";

const NOT_ALLOWED = /[^\p{L}\p{M}\p{Nd}_-]/gu;
// Some letters and marks draw nothing, such as the Hangul filler.
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const PROFILE_LINK = /(?:^|\/)(?:u|users)\/([^/?#\s]+)/i;
/** Spaces, quotes, brackets, @ and other punctuation, apart from the dashes and _ of a name. */
const WRAPPING = String.raw`\s\p{Ps}\p{Pe}\p{Pi}\p{Pf}\p{Po}<>´\x60`;
const UNWRAPPED = new RegExp(`[^${WRAPPING}](?:.*[^${WRAPPING}])?`, "su");

/** As a mail program copies it: `Name <address>`. */
const NAMED_ADDRESS = /<([^<>@]+@[^<>@]+)>[\s,;]*$/;

/** Longer text is nobody's name, and normalising a long run of accents takes quadratic time. */
function isOverlong(text: string): boolean {
  return text.length > LONGEST_PASTE;
}

/** The name as it is stored and shown. */
export function tidyUsername(typed: string): string {
  return isOverlong(typed) ? typed : typed.trim().normalize("NFC");
}

/** A name as it was typed or pasted, without what surrounds it. It may be an email address. */
export function nameIn(typed: string): string {
  if (isOverlong(typed)) return typed;
  const plain = percentDecoded(typed.replace(INVISIBLE, ""));
  const linked = NAMED_ADDRESS.exec(plain)?.[1] ?? PROFILE_LINK.exec(plain)?.[1];
  return (UNWRAPPED.exec(linked ?? plain)?.[0] ?? "").replace(/^mailto:/i, "");
}

function percentDecoded(text: string): string {
  return text.replace(/(?:%[\da-f]{2})+/gi, (escapes) =>
    Buffer.from(escapes.replaceAll("%", ""), "hex").toString().replace(INVISIBLE, ""),
  );
}

/** One key for all spellings that differ only in case, width, invisible characters or `nameIn`. */
export function usernameKey(typed: string): string {
  if (isOverlong(typed)) return typed;
  // Invisible characters go first, since one can keep a letter and its accent from composing.
  return caseFold(nameIn(typed).normalize("NFKC")).normalize("NFKC");
}

/** The same for a name or an email address. Spellings share a key only if they find the same accounts. */
export function loginKey(typed: string): string {
  const name = nameIn(typed);
  return name.includes("@") ? name.toLowerCase() : usernameKey(typed);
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
