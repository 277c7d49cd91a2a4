import { challengeEndpoints } from "@/lib/api/challenges";
import { route } from "@/lib/http/route";
import { acceptChallenge } from "@/lib/play/accepting";

export const POST = route(challengeEndpoints.acceptChallenge, ({ caller, id, body, now }) =>
  acceptChallenge(caller, id, body, now),
);
