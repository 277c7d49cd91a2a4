import { requestReset } from "@/lib/accounts/recovery";
import { ownershipEndpoints } from "@/lib/api/ownership";
import { route } from "@/lib/http/route";

export const POST = route(
  ownershipEndpoints.requestReset,
  async (call) => (await requestReset(call.body.who, call)) ?? {},
);
