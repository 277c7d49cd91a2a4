import { challengeEndpoints } from "@/lib/api/challenges";
import { shareOrigin } from "@/lib/http/addresses";
import { taggedResponse } from "@/lib/http/respond";
import { route } from "@/lib/http/route";
import { challengeEtag, challengeJson, findChallenge } from "@/lib/play/stored-challenge";
import { problem } from "@/lib/problem";

export const GET = route(challengeEndpoints.getChallenge, async ({ caller, id, headers }) => {
  const stored = await findChallenge(id);
  if (!stored) return problem("not-found");
  const challenge = challengeJson(stored, caller, shareOrigin(headers));
  return taggedResponse(headers, challengeEtag(challenge), () => challenge);
});
