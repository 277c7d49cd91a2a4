import type { CityTypes } from "@/lib/games/city-destroyer/rules/schemas";
import type { RecordUi } from "../../_ui/game-ui";
import { ReplayTable } from "./screens";
import { stepsOf } from "./table/replay-steps";

export const cityRecordUi: RecordUi<CityTypes> = {
  Replay: ReplayTable,
  canReplay: (game) => stepsOf(game) !== null,
};
