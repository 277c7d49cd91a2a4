import { shareOrigin } from "@/lib/platform/http/addresses";
import { isProblem } from "@/lib/platform/problem";
import { challengeEndpoints } from "@/lib/service/api/challenges";
import { offerRematch } from "@/lib/service/challenges/rematches";
import { route } from "@/lib/service/routing/route";
import { challengeJson } from "@/lib/service/store/stored-challenge";

export const POST = route(
  challengeEndpoints.offerRematch,
  async ({ caller, id, body, headers, now }) => {
    const challenge = await offerRematch(caller, id, body.nonce, now);
    return isProblem(challenge)
      ? challenge
      : challengeJson(challenge, caller, shareOrigin(headers));
  },
);
