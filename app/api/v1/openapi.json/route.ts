import { openApiDocument } from "@/lib/service/api/openapi";
import { siteEndpoints } from "@/lib/service/api/site";
import { route } from "@/lib/service/routing/route";

export const GET = route(siteEndpoints.getOpenApi, async () => openApiDocument());
