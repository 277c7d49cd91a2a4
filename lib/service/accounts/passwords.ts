import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { availableParallelism } from "node:os";
import type { Problem } from "../../platform/problem";
import { FairQueue } from "../../platform/threads/fair-queue";

export const PASSWORD_LENGTH = { min: 8, max: 256 } as const;

/** No form of a password is longer, and normalising a long run of accents takes quadratic time. */
const LONGEST_SPELLING = 8 * PASSWORD_LENGTH.max;

interface Cost {
  N: number;
  r: number;
  p: number;
}

/** One of OWASP's equivalent scrypt settings; it takes 32 MB for each hash. */
const COST: Cost = { N: 2 ** 15, r: 8, p: 3 };
const KEY_BYTES = 32;

/**
 * scrypt runs in libuv's pool of four threads, where compression, files and DNS wait behind it. So
 * it gets two of them at most, and leaves a core free.
 */
const LANES = availableParallelism() > 2 ? 2 : 1;
/** A class of thirty can sign in at once, and so can the next one. */
const ROOM = 64;
const hashing = new FairQueue(LANES, ROOM);

function derive(password: string, salt: Buffer, cost: Cost, asker: string): Promise<Buffer> {
  return hashing.run(asker, () => scryptOf(password, salt, cost));
}

function scryptOf(password: string, salt: Buffer, cost: Cost): Promise<Buffer> {
  // Keyboards differ in how they encode accents, so one password can arrive in several forms.
  const text = password.normalize("NFKC");
  return new Promise((resolve, reject) => {
    scrypt(text, salt, KEY_BYTES, { ...cost, maxmem: 256 * cost.N * cost.r }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

/**
 * The result names its cost, so that older hashes still verify after the cost is raised. Askers, such
 * as addresses, take turns.
 */
export async function hashPassword(password: string, asker: string): Promise<string> {
  const salt = randomBytes(16);
  const key = await derive(password, salt, COST, asker);
  return ["scrypt", COST.N, COST.r, COST.p, salt.toString("hex"), key.toString("hex")].join("$");
}

/** Takes as long without a hash as with one. It refuses an asker who has too many waiting. */
export async function passwordMatches(
  password: string,
  hash: string | null,
  asker: string,
): Promise<boolean | Problem> {
  if (password.length > LONGEST_SPELLING) return false;
  const refused = hashing.refusalFor(asker);
  if (refused) return refused;
  const [, N, r, p, salt, key] = hash?.split("$") ?? [];
  if (!salt || !key) {
    await hashPassword(password, asker);
    return false;
  }
  const cost = { N: Number(N), r: Number(r), p: Number(p) };
  const derived = await derive(password, Buffer.from(salt, "hex"), cost, asker);
  return timingSafeEqual(derived, Buffer.from(key, "hex"));
}
