import { config } from "../../platform/config";
import { Prisma, type AlertType } from "../../platform/db/generated/client";

/** Long enough for someone who is at the board, or was just told by push, to see the turn. */
const TURN_EMAIL_DELAY_MS = 10 * 60_000;
/** Long enough for someone at the board, and short enough for a serverless function to wait out. */
export const SHORT_EMAIL_DELAY_MS = 15_000;

/** Whether a sweep will come by soon after an email that waits the full time is due. */
export function isSweptOften(): boolean {
  const { sweepSeconds } = config();
  return sweepSeconds !== null && sweepSeconds * 1000 <= TURN_EMAIL_DELAY_MS;
}

export interface NewAlerts {
  type: AlertType;
  userIds: string[];
  subject: string;
  version: number;
  /** Nobody can be at the board, so a turn's email does not wait. */
  atOnce?: true;
}

/** Queues an alert on each of these players' channels, if `condition` holds. It can be part of a statement. */
export function insertAlerts(
  { type, userIds, subject, version, atOnce }: NewAlerts,
  now: Date,
  condition = Prisma.sql`true`,
): Prisma.Sql {
  const delay = isSweptOften() ? TURN_EMAIL_DELAY_MS : SHORT_EMAIL_DELAY_MS;
  const emailAt = new Date(now.getTime() + (type === "turn" && !atOnce ? delay : 0));
  return Prisma.sql`
    INSERT INTO "Alert" ("channelId", type, subject, version, "createdAt", "dueAt")
    SELECT id, ${type}::text::"AlertType", ${subject}, ${version}::int, ${now}::timestamp,
      CASE WHEN mode = 'digest' THEN
             date_bin('1 day', ${now}::timestamp, timestamp '2000-01-01' + "digestHour" * interval '1 hour')
               + interval '1 day'
           WHEN type = 'email' THEN ${emailAt}::timestamp
           ELSE ${now}::timestamp END
    FROM "Channel"
    WHERE "userId" = ANY(${userIds}::text[]) AND mode <> 'off' AND ${condition}
    -- A channel that is being removed is then left out, where it would have failed the turn.
    FOR KEY SHARE
    RETURNING id`;
}
