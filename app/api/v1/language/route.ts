import { jsonResponse } from "@/lib/platform/http/respond";
import { localeCookie } from "@/lib/platform/i18n/locales";
import { setLanguage } from "@/lib/service/accounts/language";
import { accountEndpoints } from "@/lib/service/api/accounts";
import { route } from "@/lib/service/routing/route";

export const POST = route(accountEndpoints.setLanguage, async ({ caller, body }) => {
  if (caller) await setLanguage(caller.id, body.locale);
  return jsonResponse({}, 200, { "Set-Cookie": localeCookie(body.locale) });
});
