"use client";

import type { ReactNode } from "react";
import type { GameProps } from "@/app/_ui/game-ui";
import { useRemoteSession } from "@/app/_ui/session/remote/use-remote-session";
import type { ForceUpTypes } from "@/lib/games/force-up/rules/schemas";
import { isDrafting } from "@/lib/games/force-up/rules/state";
import { SessionTable } from "./session-table";

export function LiveTable(props: GameProps<ForceUpTypes>): ReactNode {
  const session = useRemoteSession(props);
  // In a draft, the panels show the picks.
  return (
    <SessionTable session={isDrafting(session.view) ? { ...session, offer: null } : session} />
  );
}
