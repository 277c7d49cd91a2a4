import { shareOrigin } from "@/lib/platform/http/addresses";
import { isProblem } from "@/lib/platform/problem";
import { challengeEndpoints } from "@/lib/service/api/challenges";
import { openChallengesOf } from "@/lib/service/challenges/challenge-lists";
import { createChallenge } from "@/lib/service/challenges/challenges";
import { route } from "@/lib/service/routing/route";
import { challengeJson } from "@/lib/service/store/stored-challenge";

export const GET = route(challengeEndpoints.listChallenges, async ({ caller, query, headers }) => {
  const page = await openChallengesOf(caller, query);
  if (isProblem(page)) return page;
  return {
    challenges: page.challenges.map((one) => challengeJson(one, caller, shareOrigin(headers))),
    next: page.next,
  };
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
