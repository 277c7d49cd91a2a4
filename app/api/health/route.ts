import { siteEndpoints } from "@/lib/api/site";
import { databaseAnswers } from "@/lib/db/client";
import { databaseAway } from "@/lib/http/respond";
import { route } from "@/lib/http/route";

export const GET = route(siteEndpoints.getHealth, async () =>
  (await databaseAnswers()) ? { status: "ok" as const } : databaseAway(),
);
