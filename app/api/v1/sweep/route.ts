import { clockEndpoints } from "@/lib/service/api/clocks";
import { route } from "@/lib/service/routing/route";
import { sweep } from "@/lib/service/sweep";

export const GET = route(clockEndpoints.sweep, ({ now }) => sweep(now));
