import { changePassword } from "@/lib/accounts/password-change";
import { accountEndpoints } from "@/lib/api/accounts";
import { attemptOf, rememberBrowser } from "@/lib/http/browser-cookie";
import { jsonResponse } from "@/lib/http/respond";
import { route } from "@/lib/http/route";

export const POST = route(accountEndpoints.changePassword, async (call) => {
  const { caller, body, headers } = call;
  const attempt = await attemptOf(call);
  return (
    (await changePassword(caller, body, attempt)) ??
    jsonResponse({}, 200, await rememberBrowser(attempt.browser, caller.username, headers))
  );
});
