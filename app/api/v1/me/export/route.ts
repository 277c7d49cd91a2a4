import { exportOf } from "@/lib/accounts/export";
import { ownershipEndpoints } from "@/lib/api/ownership";
import { shareOrigin } from "@/lib/http/addresses";
import { route } from "@/lib/http/route";
import { spend } from "@/lib/limits";

export const GET = route(ownershipEndpoints.exportAccount, async ({ caller, headers, now }) => {
  const limited = await spend("export", caller.id, now);
  if (limited) return limited;
  return new Response(await exportOf(caller, shareOrigin(headers), now), {
    headers: {
      "Content-Type": "application/json",
      "Content-Disposition": 'attachment; filename="force-up-export.json"',
      "Cache-Control": "no-store",
    },
  });
});
