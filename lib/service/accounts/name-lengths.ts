// Apart from names.ts, so that a page can have these without its tables of Unicode.

export const USERNAME_LENGTH = { min: 2, max: 20 } as const;

/** Room for a link to a profile, with whatever an app has added to it. */
export const LONGEST_PASTE = 2000;
