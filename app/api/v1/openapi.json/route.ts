import { openApiDocument } from "@/lib/api/openapi";
import { siteEndpoints } from "@/lib/api/site";
import { route } from "@/lib/http/route";

export const GET = route(siteEndpoints.getOpenApi, async () => openApiDocument());
