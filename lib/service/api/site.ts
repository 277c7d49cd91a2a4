import { z } from "zod";
import type { Endpoint } from "../../platform/http/endpoint";

export const siteEndpoints = {
  getHealth: {
    method: "get",
    path: "/api/health",
    summary: "200 once the database answers, else 503",
    access: "anyone",
    status: 200,
    answer: z.object({ status: z.literal("ok") }),
  },
  getLiveness: {
    method: "get",
    path: "/api/live",
    summary: "200 while the process answers, whatever the database does",
    access: "anyone",
    status: 200,
    answer: z.object({}),
  },
  getOpenApi: {
    method: "get",
    path: "/api/v1/openapi.json",
    summary: "This document",
    access: "anyone",
    status: 200,
    answer: z.looseObject({ openapi: z.string() }),
  },
} as const satisfies Record<string, Endpoint>;
