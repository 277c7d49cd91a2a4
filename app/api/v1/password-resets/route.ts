import { ownershipEndpoints } from "@/lib/service/api/ownership";
import { requestReset } from "@/lib/service/ownership/reset-links";
import { attemptOf } from "@/lib/service/routing/browser-cookie";
import { route } from "@/lib/service/routing/route";

export const POST = route(
  ownershipEndpoints.requestReset,
  async (call) => (await requestReset(call.body.who, await attemptOf(call))) ?? {},
);
