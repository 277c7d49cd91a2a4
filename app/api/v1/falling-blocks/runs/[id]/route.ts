import { blocksEndpoints } from "@/lib/api/falling-blocks";
import { route } from "@/lib/http/route";
import { extendRun, readRun } from "@/lib/scores/runs";

export const GET = route(blocksEndpoints.getRun, ({ proof, id, query, now }) =>
  readRun(proof, id, query, now),
);

export const POST = route(blocksEndpoints.extendRun, ({ proof, id, body, now }) =>
  extendRun(proof, id, body, now),
);
