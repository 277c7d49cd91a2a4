import { ownershipEndpoints } from "@/lib/service/api/ownership";
import { deleteAccount } from "@/lib/service/ownership/removal";
import { route } from "@/lib/service/routing/route";

export const POST = route(
  ownershipEndpoints.deleteAccount,
  async (call) => (await deleteAccount(call.caller, call.body, call)) ?? {},
);
