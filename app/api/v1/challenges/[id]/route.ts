import { challengeEndpoints } from "@/lib/api/challenges";
import { shareOrigin } from "@/lib/http/addresses";
import { taggedResponse } from "@/lib/http/respond";
import { route } from "@/lib/http/route";
import { challengeJson, findChallenge } from "@/lib/play/stored-challenge";
import { problem } from "@/lib/problem";

export const GET = route(challengeEndpoints.getChallenge, async ({ caller, id, headers }) => {
  const stored = await findChallenge(id);
  if (!stored) return problem("not-found");
  const challenge = challengeJson(stored, caller, shareOrigin(headers));
  const seated = challenge.seats.filter((seat) => seat.accepted).length;
  return taggedResponse(
    headers,
    `"${challenge.status}-${seated}-${challenge.you}"`,
    () => challenge,
  );
});
