import { hold, preferredWait, type Interest } from "../../platform/http/holding";
import { Reply } from "../../platform/http/reply";
import { taggedResponse } from "../../platform/http/respond";
import { isProblem, type Problem } from "../../platform/problem";
import type { Caller } from "../accounts/credentials";
import { networkOf } from "../accounts/networks";
import { CREDENTIALS } from "../store/watches";
import type { Call } from "./route";

/** One reading of whatever a request polls. */
export interface Reading {
  etag: string;
  body(): unknown;
  interests: Interest[];
  /** Null for a spectator. */
  reader: Pick<Caller, "id" | "proof"> | null;
  /** When time alone will change it, in milliseconds since 1970. */
  changesAt(): Promise<number>;
  /** The read has left work for after the response, which must therefore come soon. */
  leavesWork?: boolean;
}

const MOST_FOR_A_PLAYER = 20;
/** A class may watch one game from one address. */
const MOST_FOR_AN_ADDRESS = 100;
const SHORTEST_HOLD_MS = 250;

/** Answers a conditional request. With `Prefer: wait`, it waits for a change before it says 304. */
export async function heldResponse(
  { headers, address, now, hangUp }: Call<unknown, unknown>,
  read: (now: Date) => Promise<Reading | Problem>,
): Promise<Reply | Problem> {
  const seconds = preferredWait(headers);
  let endsAt = now.getTime() + seconds * 1000;
  for (let time = now; ; time = new Date()) {
    const reading = await read(time);
    if (isProblem(reading)) return reading;
    const { etag, reader } = reading;
    const reply = taggedResponse(headers, etag, reading.body);
    if (reply.status !== 304 || seconds === 0) return reply;

    const changesAt = await reading.changesAt();
    const holder = reader
      ? { id: reader.id, most: MOST_FOR_A_PLAYER }
      : { id: networkOf(address), most: MOST_FOR_AN_ADDRESS };
    const credential = reader ? [{ watch: CREDENTIALS, key: reader.proof, mark: "" }] : [];
    if (reading.leavesWork) endsAt = Math.min(endsAt, Date.now() + SHORTEST_HOLD_MS);
    const left = Math.max(0, endsAt - Date.now());
    const ms = Math.min(left, Math.max(SHORTEST_HOLD_MS, changesAt - Date.now()));
    const why = await hold(holder, [...reading.interests, ...credential], ms, hangUp());
    if (why === "refused") return reply;
    if (why === "time" && ms === left)
      return new Reply(304, { ...reply.headers, "Preference-Applied": `wait=${seconds}` }, null);
  }
}
