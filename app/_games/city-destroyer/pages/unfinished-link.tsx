"use client";

import type { ReactNode } from "react";
import { Link } from "@/app/_ui/kit/link";
import { playPath } from "@/app/_ui/paths";
import { KIND } from "@/lib/games/city-destroyer/rules/names";
import { localSlot, outcomeOf } from "../local/game";

/** Leads to the game that this browser holds, while that is unfinished. */
export function UnfinishedLink({ children }: { children: ReactNode }): ReactNode {
  const game = localSlot.useGame();
  if (!game || outcomeOf(game)) return null;
  return (
    <Link href={playPath(KIND)} className="button col-span-full border-accent text-accent">
      {children}
    </Link>
  );
}
