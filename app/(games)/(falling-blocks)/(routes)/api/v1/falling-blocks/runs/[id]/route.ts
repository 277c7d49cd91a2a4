import { blocksEndpoints } from "@/lib/games/falling-blocks/server/endpoints";
import { extendRun, readRun } from "@/lib/games/falling-blocks/server/runs";
import { route } from "@/lib/service/routing/route";

export const GET = route(blocksEndpoints.getRun, ({ proof, id, query, now }) =>
  readRun(proof, id, query, now),
);

export const POST = route(blocksEndpoints.extendRun, ({ proof, id, body, now }) =>
  extendRun(proof, id, body, now),
);
