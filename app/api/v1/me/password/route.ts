import { jsonResponse } from "@/lib/platform/http/respond";
import { changePassword } from "@/lib/service/accounts/password-change";
import { accountEndpoints } from "@/lib/service/api/accounts";
import { attemptOf, rememberBrowser } from "@/lib/service/routing/browser-cookie";
import { route } from "@/lib/service/routing/route";

export const POST = route(accountEndpoints.changePassword, async (call) => {
  const { caller, body, headers } = call;
  const attempt = await attemptOf(call);
  return (
    (await changePassword(caller, body, attempt)) ??
    jsonResponse({}, 200, await rememberBrowser(attempt.browser, caller.username, headers))
  );
});
