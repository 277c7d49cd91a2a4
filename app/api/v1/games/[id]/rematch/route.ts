import { challengeEndpoints } from "@/lib/api/challenges";
import { shareOrigin } from "@/lib/http/addresses";
import { route } from "@/lib/http/route";
import { offerRematch } from "@/lib/play/rematches";
import { challengeJson } from "@/lib/play/stored-challenge";
import { isProblem } from "@/lib/problem";

export const POST = route(
  challengeEndpoints.offerRematch,
  async ({ caller, id, body, headers, now }) => {
    const challenge = await offerRematch(caller, id, body.nonce, now);
    return isProblem(challenge)
      ? challenge
      : challengeJson(challenge, caller, shareOrigin(headers));
  },
);
