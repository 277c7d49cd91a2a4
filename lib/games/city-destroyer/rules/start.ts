import type { Dice } from "../../../engine/dice";
import type { Context } from "../../../engine/game";
import { campaignLevel } from "./campaign";
import { drawnCity, type City } from "./city";
import { handicapOf } from "./handicaps";
import { randomCity } from "./layouts";
import { tilted } from "./lean";
import type { Layout } from "./names";
import type { Choice, Settings, Side, State, Tip } from "./schemas";
import { LIMIT_SECONDS, other } from "./state";
import { newRuins } from "./tips";

export const DEFAULT_LAYOUT: Layout = "medium";

/** The first position on a given city. */
export function openingState(city: City, first: Side, monsters: State["monsters"]): State {
  return {
    ...newRuins(city),
    ...{ turn: 1, first, mover: first, monsters, cooldowns: [0, 0], used: [0, 0] },
    ...{ extraMove: false, limited: [0, 0], limitSeconds: LIMIT_SECONDS.usual, dueAt: null },
    ...{ campaign: false, hinted: false, winner: null, veil: null },
  };
}

function evenCity(layout: Layout, first: Side, monsters: State["monsters"], dice: Dice): City {
  const forColumns = handicapOf(layout, monsters[other(first)], monsters[first]);
  return tilted(randomCity(layout, dice(0, "city")), forColumns, dice(0, "lean"));
}

export function start(
  settings: Settings,
  choices: Choice[],
  { dice }: Context,
): { state: State; tips: Tip[] } {
  const level = settings.level === undefined ? null : campaignLevel(settings.level);
  const asked = level?.first ?? settings.first ?? "random";
  const first = asked === "random" ? (dice(0, "first")(2) as Side) : asked;
  const [one, two] = choices.map(({ monster }) => monster);
  const monsters: State["monsters"] = [one ?? "destroyer", two ?? "destroyer"];
  const city = level
    ? drawnCity(level.city)
    : evenCity(settings.layout ?? DEFAULT_LAYOUT, first, monsters, dice);
  const state = {
    ...openingState(city, first, monsters),
    campaign: level !== null,
    limitSeconds: settings.limitSeconds ?? LIMIT_SECONDS.usual,
  };
  return { state, tips: [{ type: "city", city, first }] };
}
