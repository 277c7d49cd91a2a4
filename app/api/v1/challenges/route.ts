import { challengeEndpoints } from "@/lib/api/challenges";
import { shareOrigin } from "@/lib/http/addresses";
import { route } from "@/lib/http/route";
import { openChallengesOf } from "@/lib/play/challenge-lists";
import { createChallenge } from "@/lib/play/challenges";
import { challengeJson } from "@/lib/play/stored-challenge";
import { isProblem } from "@/lib/problem";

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
