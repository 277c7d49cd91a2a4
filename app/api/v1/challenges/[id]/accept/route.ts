import { challengeEndpoints } from "@/lib/service/api/challenges";
import { acceptChallenge } from "@/lib/service/challenges/accepting";
import { route } from "@/lib/service/routing/route";

export const POST = route(challengeEndpoints.acceptChallenge, ({ caller, id, body, now }) =>
  acceptChallenge(caller, id, body, now),
);
