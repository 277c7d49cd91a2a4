// The actions that the current phase allows, and which move a player means by a gesture.
import { moversTable, obstacleTo, optionOf, trials, tryAct } from "@/lib/games/cards/rules/moves";
import type { Use } from "@/lib/games/cards/rules/parameters";
import type { Gesture } from "@/lib/games/cards/rules/rule";
import type { Act, ShownGroup, State } from "@/lib/games/cards/rules/schemas";
import type { Spot } from "../felt/group-view";

export interface Offer extends Gesture {
  option: number;
  use: Use;
  /** For an action that takes no cards: every way to play it. */
  moves: Act[];
}

export function offersIn(state: State): Offer[] {
  const seen = moversTable(state);
  const legal = [...trials(moversTable(state))].map(({ action }) => action);
  return [...seen.phase.actions.keys()].flatMap((option) => {
    const [use, rule] = optionOf(seen, option);
    const gesture = rule.gesture(use);
    const moves = legal.filter((action) => action.option === option);
    const isPossible = gesture.from ? !gesture.onto || seen.group(gesture.onto) : moves.length > 0;
    return isPossible && !obstacleTo(seen, option) ? { option, use, moves, ...gesture } : [];
  });
}

/** The move that plays the chosen cards, onto `target` or the first group that takes them. Else why not. */
export function moveWith(
  state: State,
  groups: ShownGroup[],
  { option, from = [], onto }: Offer,
  { chosen, target }: { chosen: Spot[]; target?: number },
): Act | string {
  const order = ({ group }: Spot): number => from.indexOf(groups[group]!.tag);
  if (chosen.some((spot) => order(spot) < 0)) return "not-held";
  const cards = chosen
    .toSorted((a, b) => order(a) - order(b))
    .map(({ group, place }) => groups[group]!.cards[place]!);
  const seen = moversTable(state);
  const all = onto ? seen.groups(onto).map((group) => seen.at.groups.indexOf(group)) : [undefined];
  const moves = (target === undefined ? all : [target]).map((each): Act => ({
    type: "act",
    option,
    cards,
    target: each,
  }));
  const results = moves.map((move) => tryAct(seen, move));
  return moves[results.findIndex((result) => typeof result !== "string")] ?? (results[0] as string);
}
