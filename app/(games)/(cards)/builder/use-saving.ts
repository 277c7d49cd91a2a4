// Every change goes into the browser at once, and to the site soon after.
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { post } from "@/app/_ui/browser/api";
import { readStored, writeStored } from "@/app/_ui/browser/use-stored";
import { sameJson } from "@/lib/engine/json";
import { definitionShape, type Definition } from "@/lib/games/cards/rules/definition";
import type { DraftJson, OwnGameJson } from "@/lib/games/cards/server/endpoints";

const PAUSE_MS = 700;
const RETRY_MS = 5000;

/** Changes that the site does not have yet, and the revision that they were made on. */
interface Unsent {
  revision: number;
  definition: Definition;
}

const keyOf = (id: string): string => `cards:draft:${id}`;

/** The Back button restores the builder as it was first rendered, which may be many saves ago. */
const lastKnown = new Map<string, DraftJson>();

export function remember(game: OwnGameJson, definition: Definition): void {
  lastKnown.set(game.id, { ...game, definition });
}

export function knownDraft(rendered: DraftJson): DraftJson {
  const kept = lastKnown.get(rendered.id);
  return kept && kept.revision >= rendered.revision ? kept : rendered;
}

export function latestOf(draft: DraftJson): Unsent {
  const unsent = readStored<Unsent>(keyOf(draft.id));
  return unsent && definitionShape.safeParse(unsent.definition).success ? unsent : draft;
}

export function forgetUnsent(id: string): void {
  writeStored(keyOf(id), null);
}

/** What the browser holds may be another tab's changes, which this one's save has not sent. */
function dropIfSame(id: string, definition: Definition): void {
  if (sameJson(readStored<Unsent>(keyOf(id))?.definition, definition)) forgetUnsent(id);
}

export interface Saving {
  status: "saved" | "saving" | "offline" | "conflict" | "refused";
  /** The site's own words for a refusal. */
  detail?: string;
  /** Saves now, and gives the revision; null if that failed. */
  flush(): Promise<number | null>;
}

export function useSaving(draft: DraftJson, from: Unsent, definition: Definition): Saving {
  const { id } = draft;
  const [stored, setStored] = useState(draft.definition);
  const [failure, setFailure] = useState<Pick<Saving, "status" | "detail"> | null>(null);
  const held = useRef({
    revision: from.revision,
    stored,
    latest: definition,
    queue: Promise.resolve<unknown>(null),
  });

  async function save(): Promise<number | null> {
    const { revision, latest } = held.current;
    if (latest === held.current.stored) return revision;
    const answer = await post<OwnGameJson>(`cards/drafts/${id}`, { revision, definition: latest });
    if (!answer.ok) {
      const { status = 503, detail } = answer.problem ?? {};
      setFailure({
        status: status >= 500 ? "offline" : [404, 409].includes(status) ? "conflict" : "refused",
        detail,
      });
      return null;
    }
    remember(answer.body, latest);
    const now = Object.assign(held.current, { revision: answer.body.revision, stored: latest });
    if (now.latest === latest) dropIfSame(id, latest);
    else writeStored(keyOf(id), { revision: now.revision, definition: now.latest });
    setStored(latest);
    setFailure(null);
    return now.revision;
  }
  // One at a time, since each save names the revision that the last one made.
  const flush = (): Promise<number | null> =>
    (held.current.queue = held.current.queue.then(save)) as Promise<number | null>;

  const flushSoon = useEffectEvent(flush);
  useEffect(() => {
    const { latest: previous, stored, revision } = held.current;
    held.current.latest = definition;
    if (definition === stored) dropIfSame(id, previous);
    else if (definition !== previous) writeStored(keyOf(id), { revision, definition });
    const timer = setTimeout(flushSoon, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [definition, id]);
  useEffect(() => () => void flushSoon(), []);
  useEffect(() => {
    if (failure?.status !== "offline") return;
    const timer = setTimeout(flushSoon, RETRY_MS);
    return () => clearTimeout(timer);
  }, [failure]);

  return {
    flush,
    ...(stored === definition ? { status: "saved" } : (failure ?? { status: "saving" })),
  };
}
