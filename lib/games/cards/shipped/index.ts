import type { Definition } from "../rules/definition";
import crazyEights from "./crazy-eights.json" with { type: "json" };
import goFish from "./go-fish.json" with { type: "json" };
import mauMau from "./mau-mau.json" with { type: "json" };
import type { ShippedId } from "./names";
import rummy from "./rummy.json" with { type: "json" };
import thirtyOne from "./thirty-one.json" with { type: "json" };
import whist from "./whist.json" with { type: "json" };

/** The tests hold each of these to `checkDefinition`. */
export const SHIPPED = {
  rummy,
  "crazy-eights": crazyEights,
  "thirty-one": thirtyOne,
  whist,
  "go-fish": goFish,
  "mau-mau": mauMau,
} as unknown as Record<ShippedId, Definition>;
