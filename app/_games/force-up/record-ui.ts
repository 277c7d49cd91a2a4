import type { ForceUpTypes } from "@/lib/games/force-up/rules/schemas";
import type { RecordUi } from "../../_ui/game-ui";
import { ReplayTable } from "./screens";
import { canReplay } from "./table/replay-steps";

export const forceUpRecordUi: RecordUi<ForceUpTypes> = { Replay: ReplayTable, canReplay };
