import { deleteAccount } from "@/lib/accounts/removal";
import { ownershipEndpoints } from "@/lib/api/ownership";
import { route } from "@/lib/http/route";

export const POST = route(
  ownershipEndpoints.deleteAccount,
  async (call) => (await deleteAccount(call.caller, call.body, call)) ?? {},
);
