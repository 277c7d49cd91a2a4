/** Uses the one part of `crypto` that also exists on plain HTTP, as on a phone on the local network. */
export function randomHex(bytes: number): string {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, "0")).join("");
}
