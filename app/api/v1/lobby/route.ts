import { challengeEndpoints } from "@/lib/api/challenges";
import { shareOrigin } from "@/lib/http/addresses";
import { taggedResponse } from "@/lib/http/respond";
import { route } from "@/lib/http/route";
import { lobbyEtag, lobbyPage } from "@/lib/play/challenge-lists";
import { challengeJson } from "@/lib/play/stored-challenge";
import { isProblem } from "@/lib/problem";

export const GET = route(challengeEndpoints.getLobby, async ({ caller, query, headers }) => {
  const page = await lobbyPage(caller, query.cursor);
  if (isProblem(page)) return page;
  return taggedResponse(headers, lobbyEtag(page), () => ({
    challenges: page.challenges.map((one) => challengeJson(one, caller, shareOrigin(headers))),
    next: page.next,
  }));
});
