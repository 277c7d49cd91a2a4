import type { BlocksTypes } from "@/lib/games/falling-blocks/rules/schemas";
import type { RecordUi } from "../../_ui/game-ui";
import { ReplayTable } from "./screens";

// Any log of the right shape can be played.
export const blocksRecordUi: RecordUi<BlocksTypes> = { Replay: ReplayTable, canReplay: () => true };
