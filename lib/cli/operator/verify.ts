import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { MOST_RECORD_BYTES, readRecord } from "../../service/records/read";
import { verifyRecord } from "../../service/records/verify";
import { describeUnreadable, describeVerdict } from "../../service/records/words";
import { sayIn } from "../../service/texts/catalogue";

interface Answer {
  exitCode: number;
  lines: string[];
}

const EXIT_CODES = { verified: 0, misfit: 1, running: 2, unreadable: 2 };

export async function verifyFile(file: string): Promise<Answer> {
  const say = sayIn("en");
  const unreadable = (why: string): Answer => ({
    exitCode: EXIT_CODES.unreadable,
    lines: [say("records.command.unreadable", { file, why })],
  });
  let bytes: Uint8Array;
  try {
    bytes = await buffer(createReadStream(file, { end: MOST_RECORD_BYTES }));
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    return unreadable(say("records.command.cannotOpen", { code }));
  }
  const read = readRecord(bytes);
  if (!read.ok) return unreadable(describeUnreadable(say, read));

  const { record } = read;
  const names = record.players.map(({ username }) => username);
  const verdict = verifyRecord(record);
  const { title, text } = describeVerdict({ say, names }, record, verdict);
  return {
    exitCode: EXIT_CODES[verdict.status],
    lines: [
      title,
      text,
      "",
      ...(verdict.status === "verified"
        ? []
        : [say("records.command.players", { names: names.join(", ") })]),
      say("records.command.hash", { hash: record.fairness.commitment }),
      ...(verdict.status === "verified" ? [say("records.compare")] : []),
    ],
  };
}
