import { createRecoveryCode } from "@/lib/accounts/recovery";
import { ownershipEndpoints } from "@/lib/api/ownership";
import { route } from "@/lib/http/route";

export const POST = route(ownershipEndpoints.createRecoveryCode, (call) =>
  createRecoveryCode(call.caller, call.body.currentPassword, call),
);
