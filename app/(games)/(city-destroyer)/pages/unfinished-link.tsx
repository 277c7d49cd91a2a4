"use client";

import type { ReactNode } from "react";
import { Link } from "@/app/_ui/kit/link";
import { playPath } from "@/app/_ui/paths";
import { useLocalGame } from "@/app/_ui/session/local/local-games";
import { KIND } from "@/lib/games/city-destroyer/rules/names";
import { localCity } from "../local/game";

/** Leads to the game that this browser holds, while that is unfinished. */
export function UnfinishedLink({ children }: { children: ReactNode }): ReactNode {
  if (!localCity.isUnderWay(useLocalGame(localCity))) return null;
  return (
    <Link href={playPath(KIND)} className="button col-span-full border-accent text-accent">
      {children}
    </Link>
  );
}
