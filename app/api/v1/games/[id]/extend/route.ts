import { clockEndpoints } from "@/lib/service/api/clocks";
import { giveMoreTime } from "@/lib/service/play/claims";
import { route } from "@/lib/service/routing/route";

export const POST = route(clockEndpoints.giveMoreTime, ({ proof, id, now }) =>
  giveMoreTime(proof, id, now),
);
