import { challengeEndpoints } from "@/lib/api/challenges";
import { shareOrigin } from "@/lib/http/addresses";
import { taggedResponse } from "@/lib/http/respond";
import { route } from "@/lib/http/route";
import { challengeJson, listedChallenges, lobbyEtag } from "@/lib/play/stored-challenge";

export const GET = route(challengeEndpoints.getLobby, async ({ caller, headers }) => {
  const listed = await listedChallenges(caller);
  return taggedResponse(headers, lobbyEtag(listed), () => ({
    challenges: listed.map((one) => challengeJson(one, caller, shareOrigin(headers))),
  }));
});
