import { z } from "zod";
import { LEVELS } from "@/lib/engine/computer";
import { settingsSchema, stateSchema, tipSchema } from "@/lib/games/force-up/rules/schemas";
import { SIDES } from "@/lib/games/force-up/rules/state";
import type { LocalGame } from "./game";

const tips = z.array(tipSchema);

const localGame = z.object({
  seed: z.string().regex(/^[0-9a-f]{64}$/),
  settings: settingsSchema,
  state: stateSchema,
  version: z.int(),
  tips,
  events: z
    .array(z.object({ action: z.object({ type: z.string() }), tips, at: z.string() }))
    .optional(),
  computer: z.literal(LEVELS).optional(),
  resigned: z.literal(SIDES).optional(),
});

/** What a browser has stored can be anything. */
export function isLocalGame(stored: unknown): stored is LocalGame {
  return localGame.safeParse(stored).success;
}
