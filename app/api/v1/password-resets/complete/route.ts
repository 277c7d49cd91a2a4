import { jsonResponse } from "@/lib/platform/http/respond";
import { isProblem } from "@/lib/platform/problem";
import { ownershipEndpoints } from "@/lib/service/api/ownership";
import { resetPassword } from "@/lib/service/ownership/recovery";
import { attemptOf, rememberBrowser } from "@/lib/service/routing/browser-cookie";
import { route } from "@/lib/service/routing/route";

export const POST = route(ownershipEndpoints.resetPassword, async (call) => {
  const attempt = await attemptOf(call);
  const reset = await resetPassword(call.body, attempt);
  if (isProblem(reset)) return reset;
  return jsonResponse(
    reset,
    200,
    await rememberBrowser(attempt.browser, reset.username, call.headers),
  );
});
