import { challengeEndpoints } from "@/lib/api/challenges";
import { shareOrigin } from "@/lib/http/addresses";
import { route } from "@/lib/http/route";
import { createChallenge } from "@/lib/play/challenges";
import { challengeJson, openChallengesOf } from "@/lib/play/stored-challenge";
import { isProblem } from "@/lib/problem";

export const GET = route(challengeEndpoints.listChallenges, async ({ caller, headers }) => {
  const open = await openChallengesOf(caller);
  return { challenges: open.map((one) => challengeJson(one, caller, shareOrigin(headers))) };
});

export const POST = route(
  challengeEndpoints.createChallenge,
  async ({ caller, body, headers, now }) => {
    const challenge = await createChallenge(caller, body, now);
    return isProblem(challenge)
      ? challenge
      : challengeJson(challenge, caller, shareOrigin(headers));
  },
);
