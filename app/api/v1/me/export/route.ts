import { shareOrigin } from "@/lib/platform/http/addresses";
import { spend } from "@/lib/platform/limits";
import { ownershipEndpoints } from "@/lib/service/api/ownership";
import { exportOf } from "@/lib/service/ownership/export";
import { route } from "@/lib/service/routing/route";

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
