import { db } from "../../platform/db/client";
import type { User } from "../../platform/db/generated/client";
import { invalidField, problem, type Problem } from "../../platform/problem";
import type { Player } from "../accounts/credentials";
import { VACATION_DAYS, type VacationJson } from "../api/clocks";
import { DAY_MS, isAway, leaving, returning, timeAway } from "./pauses";
import { siteTime } from "./site-time";

/** A vacation counts against the calendar year, in UTC, in which it starts. */
function bookedIn(user: User, now: Date): number {
  return user.vacationYear === now.getUTCFullYear() ? user.vacationBooked : 0;
}

function vacationJson(user: User, now: Date, siteNow: number): VacationJson {
  const until = new Date(user.vacationUntil + now.getTime() - siteNow);
  return {
    until: isAway(user, siteNow) ? until.toISOString() : null,
    daysLeft: VACATION_DAYS - bookedIn(user, now) / DAY_MS,
  };
}

export async function vacationOf(player: Player, now: Date): Promise<VacationJson> {
  const siteNow = await siteTime(now);
  return vacationJson(
    await db().user.findUniqueOrThrow({ where: { id: player.id } }),
    now,
    siteNow,
  );
}

/** The last day of an allowance may be a part of one. */
export function startVacation(
  player: Player,
  days: number,
  now: Date,
): Promise<VacationJson | Problem> {
  return changeVacation(player, now, (user, siteNow) => {
    if (isAway(user, siteNow)) return problem("on-vacation");
    const booked = bookedIn(user, now);
    const left = VACATION_DAYS * DAY_MS - booked;
    const daysLeft = Math.ceil(left / DAY_MS);
    if (days > daysLeft) return invalidField("days", "vacation-too-long", { days: daysLeft });
    const length = Math.min(days * DAY_MS, left);
    return {
      ...leaving(user, siteNow, length),
      vacationYear: now.getUTCFullYear(),
      vacationBooked: booked + length,
    };
  });
}

/** The time that was booked and not taken goes back to the allowance. */
export function endVacation(player: Player, now: Date): Promise<VacationJson | Problem> {
  return changeVacation(player, now, (user, siteNow) => {
    const back = returning(user, siteNow);
    const untaken = timeAway(user, Infinity) - timeAway(back, Infinity);
    return { ...back, vacationBooked: user.vacationBooked - untaken };
  });
}

async function changeVacation(
  { id }: Player,
  now: Date,
  change: (user: User, siteNow: number) => Partial<User> | Problem,
): Promise<VacationJson | Problem> {
  const siteNow = await siteTime(now);
  return db().$transaction(async (tx) => {
    await tx.$executeRaw`SELECT FROM "User" WHERE id = ${id} FOR NO KEY UPDATE`;
    const data = change(await tx.user.findUniqueOrThrow({ where: { id } }), siteNow);
    if ("problem" in data) return data;
    return vacationJson(await tx.user.update({ where: { id }, data }), now, siteNow);
  });
}
