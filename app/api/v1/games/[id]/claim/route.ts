import { clockEndpoints } from "@/lib/api/clocks";
import { route } from "@/lib/http/route";
import { claimWin } from "@/lib/play/claims";

export const POST = route(clockEndpoints.claimWin, ({ proof, id, now }) =>
  claimWin(proof, id, now),
);
