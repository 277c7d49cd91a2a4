"use client";

import type { ReactNode } from "react";
import { LocalReplayScreen } from "@/app/_ui/session/local/local-replay";
import { ReplayTable } from "../table/replay-table";
import { localCity } from "./game";

export function LocalReplay(): ReactNode {
  return <LocalReplayScreen games={localCity} Replay={ReplayTable} />;
}
