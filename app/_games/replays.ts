// The registry for records, which the browser opens by itself. The full one holds server components.
import { cardsRecordUi } from "./cards/record-ui";
import { cityRecordUi } from "./city-destroyer/record-ui";
import { blocksRecordUi } from "./falling-blocks/record-ui";
import { forceUpRecordUi } from "./force-up/record-ui";
import type { RecordUi } from "../_ui/game-ui";

const RECORD_UIS = new Map<string, unknown>([
  ["force-up", forceUpRecordUi],
  ["city-destroyer", cityRecordUi],
  ["falling-blocks", blocksRecordUi],
  ["cards", cardsRecordUi],
]) as Map<string, RecordUi>;

export function recordUiOf(kind: string): RecordUi | undefined {
  return RECORD_UIS.get(kind);
}
