import { z } from "zod";
import { config } from "../../platform/config";
import { linkTo } from "../../service/alerts/compose";
import { creditPastOutage } from "../../service/play/past-outage";
import { callSweep } from "../setup/sweeper";
import type { Reply } from "./operator-commands";

const MINUTES = -1;

/** A zone is required, since the operator's, the host's and the status page's may all differ. */
const zonedTime = z.union([
  z.iso.datetime({ offset: true }),
  z.iso.datetime({ offset: true, precision: MINUTES }),
]);

export async function creditOutageCommand(times: string[], now: Date): Promise<Reply> {
  const written = times.map((time) => time.trim().toUpperCase().replace(" ", "T"));
  const wrong = times.find((_, index) => !zonedTime.safeParse(written[index]).success);
  if (wrong !== undefined) {
    return {
      ok: false,
      text: `${wrong} is not a time with a zone. Write it as 2030-01-31T09:30Z or 2030-01-31T10:30+01:00.`,
    };
  }
  const [from, to] = written.map((time) => new Date(time)) as [Date, Date];
  if (from >= to) return { ok: false, text: "The outage must begin before it ends." };
  if (to > now) return { ok: false, text: `The outage must be over. It is ${now.toISOString()}.` };

  const { extended, reopened } = await creditPastOutage({ from, to }, now);
  const lines = [
    `Running games that got time back: ${extended}`,
    `Games that were lost on time and go on: ${reopened.length}`,
    ...reopened.map((id) => linkTo(`/games/${id}`)),
  ];
  if (reopened.length > 0) lines.push(await alertMovers());
  return { ok: true, text: lines.join("\n") };
}

/** Their clocks are running, and a host's own sweep may be a day away. Only the site has its push keys. */
async function alertMovers(): Promise<string> {
  const { siteUrl, cronSecret } = config();
  return siteUrl && cronSecret && (await callSweep(siteUrl)) === 200
    ? "Their players have been alerted."
    : "The next sweep alerts their players. Without the launcher, call GET /api/v1/sweep now, with CRON_SECRET as its bearer token.";
}
