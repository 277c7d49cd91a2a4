/** The accounts that a leaderboard may show. */
export const RANKED = { suspendedAt: null, deletedAt: null, bot: false } as const;
