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
