import { clockEndpoints } from "@/lib/service/api/clocks";
import { endVacation, startVacation, vacationOf } from "@/lib/service/clocks/vacations";
import { route } from "@/lib/service/routing/route";

export const GET = route(clockEndpoints.getVacation, ({ caller, now }) => vacationOf(caller, now));

export const POST = route(clockEndpoints.startVacation, ({ caller, body, now }) =>
  startVacation(caller, body.days, now),
);

export const DELETE = route(clockEndpoints.endVacation, ({ caller, now }) =>
  endVacation(caller, now),
);
