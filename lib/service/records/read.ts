// The one gate between a file and a record.
import { z } from "zod";
import type { Rules } from "../../engine/game";
import { isObject } from "../../engine/json";
import { rulesOf } from "../../games/registry";
import { decodeText } from "../../platform/decode-text";
import { eventShape, recordShape, serviceAction, type GameRecord } from "../api/shapes";

/** The longest games make records of about 0.5 MB, and 8 MB once indented and in UTF-16. */
const MOST_RECORD_MEGABYTES = 16;
export const MOST_RECORD_BYTES = MOST_RECORD_MEGABYTES * 2 ** 20;

const FORMAT = recordShape.shape.format.value;
const FORMAT_VERSION = recordShape.shape.formatVersion.value;
const ACCOUNT_EXPORT = "force-up-export";
const LONGEST_QUOTE = 40;

/** Tools that save JSON again, such as PowerShell, may write a time in their own zone. */
const anyZone = z.iso.datetime({ offset: true });

export interface Unreadable {
  ok: false;
  code:
    | "empty"
    | "too-large"
    | "encoding"
    | "not-json"
    | "other-json"
    | "account-export"
    | "newer-format"
    | "unknown-game"
    | "newer-rules"
    | "damaged";
  values?: Record<string, string | number>;
}

export type Read = { ok: true; record: GameRecord } | Unreadable;

function unreadable(code: Unreadable["code"], values?: Unreadable["values"]): Unreadable {
  return { ok: false, code, values };
}

/** It is enough to pass one byte more than the limit, however large the file is. */
export function readRecord(bytes: Uint8Array): Read {
  if (bytes.length > MOST_RECORD_BYTES) {
    return unreadable("too-large", { megabytes: MOST_RECORD_MEGABYTES });
  }
  const text = decodeText(bytes);
  if (text === null) return unreadable("encoding");
  if (text.trim() === "") return unreadable("empty");
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    // The parser quotes the file, and a terminal would obey its control characters.
    return unreadable("not-json", {
      cause: (error as Error).message.replace(/\p{Cc}+/gu, " "),
    });
  }
  return checkRecord(json);
}

/** Checks that parsed JSON is a record of a game that these rules can read. */
export function checkRecord(json: unknown): Read {
  if (isObject(json) && json.format === ACCOUNT_EXPORT) return unreadable("account-export");
  if (!isObject(json) || json.format !== FORMAT) return unreadable("other-json");
  const { formatVersion, rulesVersion, kind } = json;
  if (typeof formatVersion === "number" && formatVersion > FORMAT_VERSION) {
    return unreadable("newer-format", { version: formatVersion });
  }
  if (typeof kind !== "string") return unreadable("damaged", { field: "kind" });
  const rules = rulesOf(kind);
  if (!rules) return unreadable("unknown-game", { kind: kind.slice(0, LONGEST_QUOTE) });
  if (typeof rulesVersion === "number" && rulesVersion > rules.version) {
    return unreadable("newer-rules", { version: rulesVersion });
  }

  const parsed = shapeFor(rules).safeParse(json);
  if (!parsed.success) {
    return unreadable("damaged", { field: parsed.error.issues[0]!.path.join(".") });
  }
  const record = parsed.data;
  const { min, max } = rules.seatCount(record.settings);
  if (record.players.length < min || record.players.length > max) {
    return unreadable("damaged", { field: "players" });
  }
  const state =
    record.status === "finished"
      ? rules.load(record.state, record.rulesVersion)
      : rules.schemas.view.safeParse(record.state).data;
  return state ? { ok: true, record } : unreadable("damaged", { field: "state" });
}

/** The API's shape accepts the parts of any game. A record must keep to those of its own. */
function shapeFor({ schemas }: Rules): z.ZodType<GameRecord> {
  return recordShape.extend({
    settings: schemas.startedSettings ?? schemas.settings,
    startedAt: anyZone,
    players: z.array(recordShape.shape.players.element.extend({ seat: schemas.choice })),
    events: z.array(
      eventShape.extend({
        action: z.union([schemas.action, serviceAction]),
        tips: z.array(schemas.tip),
        at: anyZone,
      }),
    ),
  });
}
