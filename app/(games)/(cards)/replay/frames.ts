import type { ShownGroup, Standing, Tip } from "@/lib/games/cards/rules/schemas";
import { visibleCards } from "@/lib/games/cards/rules/sight";

export interface Frame extends Standing {
  groups: ShownGroup[];
  /** How many of the tips lead here. */
  told: number;
}

/**
 * The table as each turn began, and at the end. A hand lies open wherever the tips hold its cards,
 * unless several people who are still playing read this screen.
 */
export function framesOf(tips: Tip[], isShared = false): Frame[] {
  const frames: Frame[] = [];
  let groups: ShownGroup[] = [];
  const last = tips.findLastIndex(({ type }) => type === "table");
  for (const [at, tip] of tips.entries()) {
    if (tip.type !== "table") continue;
    groups = groups.slice(0, tip.size);
    for (const { index, ...group } of tip.changed)
      if (index <= groups.length)
        groups[index] = { ...group, cards: visibleCards(group, !isShared) };
    if (at === last || tip.turn !== frames.at(-1)?.turn) frames.push({ ...tip, groups, told: at });
  }
  return frames;
}
