import { createECDH, hkdfSync } from "node:crypto";

/**
 * Web push keys that follow from the site's secret. They need no storage, and every launcher with
 * that secret arrives at the same pair, as subscriptions require.
 */
export function pushKeysFrom(secret: string): { publicKey: string; privateKey: string } {
  const privateKey = Buffer.from(hkdfSync("sha256", secret, "", "force-up web push", 32));
  // Without its top bit the number is sure to lie below the order of the curve.
  privateKey[0]! &= 0x7f;
  const pair = createECDH("prime256v1");
  pair.setPrivateKey(privateKey);
  return {
    publicKey: pair.getPublicKey("base64url"),
    privateKey: privateKey.toString("base64url"),
  };
}
