import { requestReset } from "@/lib/accounts/reset-links";
import { ownershipEndpoints } from "@/lib/api/ownership";
import { attemptOf } from "@/lib/http/browser-cookie";
import { route } from "@/lib/http/route";

export const POST = route(
  ownershipEndpoints.requestReset,
  async (call) => (await requestReset(call.body.who, await attemptOf(call))) ?? {},
);
