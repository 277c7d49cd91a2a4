/** Mixes a word into a hash. For any one `word`, no two hashes give the same result. */
export function stir(hash: number, word: number): number {
  let mixed = Math.imul(hash ^ (hash >>> 16), 0x7feb352d) + word;
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x846ca68b);
  return mixed ^ (mixed >>> 16);
}
