import { ownershipEndpoints } from "@/lib/service/api/ownership";
import { createRecoveryCode } from "@/lib/service/ownership/recovery";
import { route } from "@/lib/service/routing/route";

export const POST = route(ownershipEndpoints.createRecoveryCode, (call) =>
  createRecoveryCode(call.caller, call.body.currentPassword, call),
);
