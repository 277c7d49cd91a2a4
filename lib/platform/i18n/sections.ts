// The browser gets the catalogue in sections, so that a page carries only the texts that it can show.
import type { Messages, NestedKeyOf } from "next-intl";

/** A group of the site's texts, such as "chat", or of a game's, such as "force-up.notes". */
export type Section = NestedKeyOf<Messages>;

export interface MessageTree {
  [key: string]: MessageTree | string;
}

export function mergeMessages(one: MessageTree, other: MessageTree): MessageTree {
  const merged = { ...one };
  for (const [key, added] of Object.entries(other)) {
    const present = merged[key];
    const areGroups = typeof present === "object" && typeof added === "object";
    merged[key] = areGroups ? mergeMessages(present, added) : added;
  }
  return merged;
}

export function pickSections(messages: MessageTree, sections: Section[]): MessageTree {
  return sections
    .map((section) => branchOf(messages, section.split(".")))
    .reduce(mergeMessages, {});
}

function branchOf(messages: MessageTree, [key = "", ...rest]: string[]): MessageTree {
  const inner = messages[key]!;
  return { [key]: rest.length > 0 && typeof inner === "object" ? branchOf(inner, rest) : inner };
}
