import { challengeEndpoints } from "@/lib/api/challenges";
import { shareOrigin } from "@/lib/http/addresses";
import { route } from "@/lib/http/route";
import { callOffChallenge } from "@/lib/play/challenges";
import { challengeJson } from "@/lib/play/stored-challenge";
import { isProblem } from "@/lib/problem";

export const POST = route(challengeEndpoints.declineChallenge, async ({ caller, id, headers }) => {
  const challenge = await callOffChallenge(caller, id, "declined");
  return isProblem(challenge) ? challenge : challengeJson(challenge, caller, shareOrigin(headers));
});
