import { shareOrigin } from "@/lib/platform/http/addresses";
import { taggedResponse } from "@/lib/platform/http/respond";
import { problem } from "@/lib/platform/problem";
import { challengeEndpoints } from "@/lib/service/api/challenges";
import { route } from "@/lib/service/routing/route";
import { challengeEtag, challengeJson, findChallenge } from "@/lib/service/store/stored-challenge";

export const GET = route(challengeEndpoints.getChallenge, async ({ caller, id, headers }) => {
  const stored = await findChallenge(id);
  if (!stored) return problem("not-found");
  const challenge = challengeJson(stored, caller, shareOrigin(headers));
  return taggedResponse(headers, challengeEtag(challenge), () => challenge);
});
