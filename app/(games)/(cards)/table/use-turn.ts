import { useMemo, useState } from "react";
import { exitsOf } from "@/lib/games/cards/rules/moves";
import type { Act, Action, ShownGroup, View } from "@/lib/games/cards/rules/schemas";
import { narrowedTo, viewOf } from "@/lib/games/cards/rules/sight";
import type { Spot } from "../felt/group-view";
import { moveWith, offersIn, type Offer } from "./offers";
import { attempt, MOST_STAGED, triedOn, type Tried } from "./staging";

interface TurnOptions {
  view: View;
  staged: Action[];
  onStage(actions: Action[]): void;
  onSend(actions: Action[], tipsShown: number): void;
  busy: boolean;
}

export interface Turn {
  /** With the staged actions played. */
  shown: View;
  tried: Tried;
  offers: Offer[];
  exits: Action[];
  chosen: Spot[];
  /** The code of the latest refusal, until something else is done. */
  refusal: string | null;
  toggle(spot: Spot): void;
  play(action: Action): void;
  /** Plays `cards`, or else the chosen ones, by the first of the offers that takes them. */
  playCards(offers: Offer[], aim?: { target?: number; cards?: Spot[] }): void;
  canPlayCards(offer: Offer, target?: number): boolean;
  undo(): void;
}

export const isSame = (one: Spot, other: Spot): boolean =>
  one.group === other.group && one.place === other.place;

/** A turn in the making. `me` sees their cards, and may act if `isActive`. */
export function useTurn(
  { view, staged, onStage, onSend, busy }: TurnOptions,
  me: number | null,
  isActive: boolean,
): Turn {
  const position = useMemo(() => {
    const own = narrowedTo(view, me);
    const tried = triedOn(own, isActive ? staged : []);
    const { state } = tried;
    return {
      tried,
      shown: isActive ? narrowedTo(viewOf(state, state.hosts[me!]!), me) : own,
      offers: isActive && !state.unopened ? offersIn(state) : [],
      exits: isActive ? exitsOf(state) : [],
    };
  }, [view, staged, me, isActive]);
  const { tried, shown } = position;
  const groups: ShownGroup[] = shown.groups;

  // A choice of cards belongs to the position in which it was made. A poll's copy of that is the same.
  const key = JSON.stringify([shown.turn, shown.phase, shown.acted, me]);
  const [marks, setMarks] = useState({ key, chosen: [] as Spot[], refusal: null as string | null });
  if (marks.key !== key) setMarks({ key, chosen: [], refusal: null });
  const { chosen, refusal } = marks.key === key ? marks : { chosen: [], refusal: null };

  function play(action: Action): void {
    if (busy) return;
    const result = attempt(tried.state, action);
    if (!result.ok) return setMarks({ key, chosen, refusal: result.code });
    const actions = [...tried.actions, action];
    const mustSend = result.final || action.type === "take-back" || actions.length >= MOST_STAGED;
    if (mustSend) onSend(actions, tried.tips.length);
    else onStage(actions);
  }

  return {
    ...position,
    ...{ chosen, refusal, play },
    toggle(spot) {
      const others = chosen.filter((each) => !isSame(each, spot));
      setMarks({
        key,
        refusal: null,
        chosen: others.length < chosen.length ? others : [...chosen, spot],
      });
    },
    playCards(offers, { target, cards = chosen } = {}) {
      const results = offers.map((offer) =>
        moveWith(tried.state, groups, offer, { chosen: cards, target }),
      );
      const move = results.find((result): result is Act => typeof result !== "string");
      if (move) play(move);
      else
        setMarks({
          key,
          chosen,
          refusal: cards.length === 0 ? "choose-first" : String(results[0] ?? "no-target"),
        });
    },
    canPlayCards: (offer, target) =>
      chosen.length > 0 &&
      typeof moveWith(tried.state, groups, offer, { chosen, target }) !== "string",
    undo: () => !busy && onStage(tried.actions.slice(0, -1)),
  };
}
