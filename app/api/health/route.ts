import { databaseAnswers } from "@/lib/platform/db/client";
import { databaseAway } from "@/lib/platform/http/respond";
import { siteEndpoints } from "@/lib/service/api/site";
import { route } from "@/lib/service/routing/route";

export const GET = route(siteEndpoints.getHealth, async () =>
  (await databaseAnswers()) ? { status: "ok" as const } : databaseAway(),
);
