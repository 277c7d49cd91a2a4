import { clockEndpoints } from "@/lib/api/clocks";
import { route } from "@/lib/http/route";
import { giveMoreTime } from "@/lib/play/claims";

export const POST = route(clockEndpoints.giveMoreTime, ({ proof, id, now }) =>
  giveMoreTime(proof, id, now),
);
