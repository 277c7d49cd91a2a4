import type { CardTypes } from "@/lib/games/cards/rules/schemas";
import type { RecordUi } from "../../_ui/game-ui";
import { ReplayTable } from "./screens";

// A replay only lays out the groups that the tips list, so any of the right shape can be drawn.
export const cardsRecordUi: RecordUi<CardTypes> = { Replay: ReplayTable, canReplay: () => true };
