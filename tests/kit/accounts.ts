// Accounts written straight into a site's database. Signing up and getting a token cost two scrypt
// hashes, which is more than the whole of most tests.
import { createHash, randomBytes, scryptSync } from "node:crypto";
import { newId } from "../../lib/platform/db/ids";
import { query } from "./database";

/** Kept in the environment, so that workers inherit what a global set-up started. */
const variableFor = (siteUrl) => `TEST_DATABASE_OF_${new URL(siteUrl).port}`;

export function rememberDatabase(siteUrl, databaseUrl) {
  process.env[variableFor(siteUrl)] = databaseUrl ?? "";
}

/** Empty for a site on the embedded database, whose address only the site knows. */
export function databaseOf(siteUrl) {
  return process.env[variableFor(siteUrl)];
}

/** A stored hash names its own cost, so this one is also cheap to sign in with. */
function cheapHash(password) {
  const [salt, N, r, p] = [randomBytes(16), 16, 8, 1];
  const key = scryptSync(password, salt, 32, { N, r, p });
  return ["scrypt", N, r, p, salt.toString("hex"), key.toString("hex")].join("$");
}

/** Returns the account's API token. The name must be in lower-case ASCII. */
export async function insertAccount(databaseUrl, username, password) {
  const token = `fu_${randomBytes(32).toString("base64url")}`;
  const tokenHash = createHash("sha256").update(token).digest("hex");
  await query(
    databaseUrl,
    `WITH account AS (
       INSERT INTO "User" (id, username, "usernameKey", "passwordHash", "createdAt")
       VALUES ($1, $2, $2, $3, $4) RETURNING id, "createdAt"
     )
     INSERT INTO "Credential" (id, hash, kind, "userId", "createdAt", "renewedAt")
     SELECT $5, $6, 'token', id, "createdAt", "createdAt" FROM account`,
    [newId(), username, cheapHash(password), new Date().toISOString(), newId(), tokenHash],
  );
  return token;
}
