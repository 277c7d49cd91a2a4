"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";
import { poll } from "@/app/_ui/browser/api";
import type { OwnGameJson } from "@/lib/games/cards/server/endpoints";

function markOf(drafts: OwnGameJson[]): string {
  return String(drafts.map((game) => [game.id, game.revision, game.version, game.visibility]));
}

/** The Back button restores a page as it was, without the game that has just been built. */
export function FreshDrafts({ listed }: { listed: OwnGameJson[] }): null {
  const router = useRouter();
  const mark = markOf(listed);
  useEffect(() => {
    let isShown = true;
    void poll<{ drafts: OwnGameJson[] }>("cards/drafts", null).then((answer) => {
      if (isShown && answer.ok && answer.body && markOf(answer.body.drafts) !== mark)
        router.refresh();
    });
    return () => void (isShown = false);
  }, [mark, router]);
  return null;
}
