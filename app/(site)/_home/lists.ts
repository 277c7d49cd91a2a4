import type { SearchParams } from "@/app/_ui/paths";
import type { Player } from "@/lib/service/accounts/credentials";
import type { GameSummary } from "@/lib/service/api/shapes";
import { openChallengesOf, type ChallengesPage } from "@/lib/service/challenges/challenge-lists";
import { overviewOf, PAGE_AT_HOME, runningPage, type RunningPage } from "@/lib/service/play/lists";
import { isRankedCursor } from "@/lib/service/store/ranked";

const PAGED_LISTS = ["yourTurn", "challenges", "waiting"] as const;

/** A page after the first, which shows one list alone. */
export interface LaterPage {
  list: (typeof PAGED_LISTS)[number];
  cursor: string;
}

interface HomeLists {
  running: RunningPage[];
  open: ChallengesPage | null;
  justFinished: GameSummary[];
}

export function laterPageIn(query: Awaited<SearchParams>): LaterPage | null {
  const list = PAGED_LISTS.find((name) => name === query.list);
  return list && isRankedCursor(query.cursor) ? { list, cursor: query.cursor } : null;
}

/** Only a bad cursor can make a list fail, and `laterPageIn` lets none through. */
export async function homeLists(
  player: Player,
  later: LaterPage | null,
  now: Date,
): Promise<HomeLists> {
  const paging = { cursor: later?.cursor, limit: PAGE_AT_HOME, receivedFirst: true } as const;
  const challenges = async (): Promise<ChallengesPage> =>
    (await openChallengesOf(player, paging)) as ChallengesPage;
  if (!later) {
    const [overview, open] = await Promise.all([overviewOf(player, now), challenges()]);
    return { ...overview, open };
  }
  if (later.list === "challenges")
    return { running: [], open: await challenges(), justFinished: [] };
  const page = (await runningPage(player, later.list, later.cursor, now)) as RunningPage;
  return { running: [page], open: null, justFinished: [] };
}
