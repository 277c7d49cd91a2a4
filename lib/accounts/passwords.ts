import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";

export const PASSWORD_LENGTH = { min: 8, max: 256 } as const;

interface Cost {
  N: number;
  r: number;
  p: number;
}

/** One of OWASP's equivalent scrypt settings; it takes 32 MB for each hash. */
const COST: Cost = { N: 2 ** 15, r: 8, p: 3 };
const KEY_BYTES = 32;

function derive(password: string, salt: Buffer, cost: Cost): Promise<Buffer> {
  // Keyboards differ in how they encode accents, so one password can arrive in several forms.
  const text = password.normalize("NFKC");
  return new Promise((resolve, reject) => {
    scrypt(text, salt, KEY_BYTES, { ...cost, maxmem: 256 * cost.N * cost.r }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

/** The result names its cost, so that older hashes still verify after the cost is raised. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  const key = await derive(password, salt, COST);
  return ["scrypt", COST.N, COST.r, COST.p, salt.toString("hex"), key.toString("hex")].join("$");
}

/** Takes as long without a hash as with one. */
export async function passwordMatches(password: string, hash: string | null): Promise<boolean> {
  const [, N, r, p, salt, key] = hash?.split("$") ?? [];
  if (!salt || !key) {
    await hashPassword(password);
    return false;
  }
  const cost = { N: Number(N), r: Number(r), p: Number(p) };
  const derived = await derive(password, Buffer.from(salt, "hex"), cost);
  return timingSafeEqual(derived, Buffer.from(key, "hex"));
}
