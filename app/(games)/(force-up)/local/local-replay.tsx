"use client";

import type { ReactNode } from "react";
import { LocalReplayScreen } from "@/app/_ui/session/local/local-replay";
import { ReplayTable } from "../analysis/replay-table";
import { localForceUp } from "./game";

export function LocalReplay(): ReactNode {
  return <LocalReplayScreen games={localForceUp} Replay={ReplayTable} whileRunning />;
}
