import type { Card } from "../cards";
import type { Table } from "../table";

/** Where players start groups, a tag has any number of them, and each has to pass. */
export function everyGroup(table: Table, tag: string, test: (cards: Card[]) => boolean): boolean {
  const groups = table.groups(tag);
  table.budget.steps -= groups.length >> 2;
  return groups.every((group) => test(table.faces(group)));
}
