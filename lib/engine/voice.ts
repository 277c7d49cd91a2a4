/** The whole catalogue. Games bring keys of their own, so these cannot be checked against its type. */
export interface Say {
  (key: string, values?: Record<string, string | number>): string;
  has(key: string): boolean;
}

export interface Voice {
  say: Say;
  /** By seat. */
  names: string[];
}

/** In a game's own words if it has the key `own`, and otherwise in the site's. */
export function sayEither(
  say: Say,
  own: string,
  shared: string,
  values?: Parameters<Say>[1],
): string {
  return say(say.has(own) ? own : shared, values);
}
