import { resetPassword } from "@/lib/accounts/recovery";
import { ownershipEndpoints } from "@/lib/api/ownership";
import { route } from "@/lib/http/route";

export const POST = route(ownershipEndpoints.resetPassword, (call) =>
  resetPassword(call.body, call),
);
