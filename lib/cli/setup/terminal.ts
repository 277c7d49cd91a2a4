import { BackupError, type Progress } from "../../platform/backup/format";
import { ConfigError } from "../../platform/config";
import { withoutSecrets } from "../../platform/secrets";

const PERCENT_STEP = 5;

/** Lines quote files, whose text must not move the cursor, start a line or reverse one. */
export function printable(line: string): string {
  return line.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, "\uFFFD");
}

/** An expected fault in its own words; a bug with its stack. */
export function explain(error: unknown): string {
  if (error instanceof ConfigError) return error.message;
  if (error instanceof BackupError) return printable(error.message);
  return withoutSecrets((error instanceof Error && error.stack) || String(error));
}

/** A line for every twentieth of the work, which suits a log file as well as a terminal. */
export function progressLines(show: (line: string) => void): Progress {
  let shownStep = -1;
  return (table, done, total) => {
    const percent = Math.floor((100 * done) / total);
    const step = Math.floor(percent / PERCENT_STEP);
    if (step === shownStep) return;
    shownStep = step;
    show(`${String(percent).padStart(3)}%  ${done} of ${total} rows  ${printable(table)}`);
  };
}
