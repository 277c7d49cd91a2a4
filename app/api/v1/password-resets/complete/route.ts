import { resetPassword } from "@/lib/accounts/recovery";
import { ownershipEndpoints } from "@/lib/api/ownership";
import { attemptOf, rememberBrowser } from "@/lib/http/browser-cookie";
import { jsonResponse } from "@/lib/http/respond";
import { route } from "@/lib/http/route";
import { isProblem } from "@/lib/problem";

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
