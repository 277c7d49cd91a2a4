import { z } from "zod";
import type { Endpoint } from "../../../platform/http/endpoint";
import { requestId } from "../../../service/api/text";
import { MONSTERS, POWER_UPS } from "../rules/names";
import { WARES } from "../rules/shop";

const earned = z.int().describe("Points ever earned.");
const levelsWon = z.int().describe("The next level is open too.");
const progress = z.object({
  levelsWon,
  points: z.int().describe("Left to spend."),
  earned,
  monsters: z.array(z.enum(MONSTERS)).describe("Unlocked or bought."),
  powerUps: z.record(z.enum(POWER_UPS), z.int()),
  running: z
    .array(z.object({ level: z.int(), gameId: z.string() }))
    .describe("Unfinished games of the campaign, the newest first."),
});
const purchase = z.strictObject({
  item: z.enum(WARES),
  requestId: requestId.optional().describe("Sent again with the same one, it buys nothing more."),
});
const leader = z.object({ username: z.string(), earned, levelsWon });

export type ProgressJson = z.infer<typeof progress>;
export type PurchaseRequest = z.infer<typeof purchase>;
export type PointsLeader = z.infer<typeof leader>;

export const cityEndpoints = {
  getCityProgress: {
    method: "get",
    path: "/api/v1/city-destroyer/progress",
    summary: "The caller's campaign, monsters, points and power-ups in City Destroyer",
    access: "player",
    status: 200,
    answer: progress,
  },
  buy: {
    method: "post",
    path: "/api/v1/city-destroyer/purchases",
    scope: "play",
    summary: "Spend points on Plague or on a power-up",
    access: "player",
    body: purchase,
    status: 201,
    answer: progress,
  },
  getPointsLeaderboard: {
    method: "get",
    path: "/api/v1/city-destroyer/leaderboard",
    summary: "The hundred who have earned the most points",
    access: "optional",
    query: z.object({ among: z.enum(["everyone", "friends"]).default("everyone") }),
    status: 200,
    answer: z.object({ leaders: z.array(leader) }),
  },
} as const satisfies Record<string, Endpoint>;
