// Carries a record from the page that opens it to its replay, and through a reload, in one tab alone.
import type { GameRecord } from "@/lib/service/api/shapes";
import { checkRecord } from "@/lib/service/records/read";

const KEY = "force-up:record";

let held: GameRecord | null = null;

export function holdRecord(record: GameRecord): void {
  held = record;
  try {
    // If this one is too large, a reload must not bring back the one before.
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify(record));
  } catch {
    // It opens all the same, until the page is reloaded.
  }
}

function storedRecord(): GameRecord | null {
  try {
    const read = checkRecord(JSON.parse(sessionStorage.getItem(KEY) ?? "null"));
    return read.ok ? read.record : null;
  } catch {
    return null;
  }
}

export function heldRecord(): GameRecord | null {
  return (held ??= storedRecord());
}
