import { clockEndpoints } from "@/lib/api/clocks";
import { route } from "@/lib/http/route";
import { sweep } from "@/lib/sweep";

export const GET = route(clockEndpoints.sweep, ({ now }) => sweep(now));
