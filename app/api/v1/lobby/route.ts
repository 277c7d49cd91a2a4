import { shareOrigin } from "@/lib/platform/http/addresses";
import { taggedResponse } from "@/lib/platform/http/respond";
import { isProblem } from "@/lib/platform/problem";
import { challengeEndpoints } from "@/lib/service/api/challenges";
import { lobbyEtag, lobbyPage } from "@/lib/service/challenges/challenge-lists";
import { route } from "@/lib/service/routing/route";
import { challengeJson } from "@/lib/service/store/stored-challenge";

export const GET = route(challengeEndpoints.getLobby, async ({ caller, query, headers }) => {
  const page = await lobbyPage(caller, query.cursor);
  if (isProblem(page)) return page;
  return taggedResponse(headers, lobbyEtag(page), () => ({
    challenges: page.challenges.map((one) => challengeJson(one, caller, shareOrigin(headers))),
    next: page.next,
  }));
});
