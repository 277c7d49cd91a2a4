import type { ShownGroup } from "@/lib/games/cards/rules/schemas";
import type { Handles, Spot } from "../felt/group-view";
import { useWording } from "../words/use-wording";
import { useWords } from "../words/use-words";
import { useDrag } from "./use-drag";
import { isSame, type Turn } from "./use-turn";

/** What tapping and dragging does in each group. */
export function useHandles(turn: Turn): (group: ShownGroup, index: number) => Handles {
  const { button } = useWording();
  const words = useWords();
  const draggable = useDrag();
  const { offers, chosen, shown } = turn;
  const taking = offers.filter(({ from }) => from);
  const onto = (index: number | null): typeof offers =>
    taking.filter(
      (offer) => offer.onto === (index === null ? undefined : shown.groups[index]!.tag),
    );

  function drop(spot: Spot, target: number | null, card?: string): void {
    const tags = [spot.group, target].map((index) => shown.groups[index ?? -1]?.tag);
    const trades = taking.filter(
      ({ from }) => tags[0] !== tags[1] && tags.every((tag) => from!.includes(tag!)),
    );
    if (target === null || trades.length === 0) {
      // Dragging a card that has not been chosen plays it alone.
      const cards = chosen.some((each) => isSame(each, spot)) ? chosen : [spot];
      return turn.playCards(onto(target), { target: target ?? undefined, cards });
    }
    // A card is traded for the one that it lands on. Beside the cards, it is only chosen.
    const place = shown.groups[target]!.cards.lastIndexOf(card!);
    if (place >= 0) turn.playCards(trades, { cards: [spot, { group: target, place }] });
    else turn.toggle(spot);
  }

  return ({ tag, owner, cards, made }, index) => {
    // Of several groups with one tag, rules take from the newest.
    const isNewest =
      shown.groups.findLastIndex((each) => each.tag === tag && each.owner === owner) === index;
    if (isNewest && cards.length > 0 && taking.some(({ from }) => from!.includes(tag))) {
      return {
        card: (spot) => ({
          "aria-pressed": chosen.some((each) => isSame(each, spot)),
          ...draggable({
            onTap: () => turn.toggle(spot),
            onDrop: (target, card) => drop(spot, target, card),
          }),
        }),
      };
    }
    const taker = onto(index).find((offer) => turn.canPlayCards(offer, index));
    if (taker) {
      const label = `${button(taker.use)}${made ? `: ${words.cards(cards)}` : ""}`;
      return { target: { label, press: () => turn.playCards([taker], { target: index }) } };
    }
    const tapped = isNewest && offers.find((offer) => !offer.from && offer.onto === tag);
    return tapped
      ? { target: { label: button(tapped.use), press: () => turn.play(tapped.moves[0]!) } }
      : {};
  };
}
