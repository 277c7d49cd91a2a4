import { clockEndpoints } from "@/lib/service/api/clocks";
import { claimWin } from "@/lib/service/play/claims";
import { route } from "@/lib/service/routing/route";

export const POST = route(clockEndpoints.claimWin, ({ proof, id, now }) =>
  claimWin(proof, id, now),
);
