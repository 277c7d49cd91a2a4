import { clockEndpoints } from "@/lib/api/clocks";
import { endVacation, startVacation, vacationOf } from "@/lib/clocks/vacations";
import { route } from "@/lib/http/route";

export const GET = route(clockEndpoints.getVacation, ({ caller, now }) => vacationOf(caller, now));

export const POST = route(clockEndpoints.startVacation, ({ caller, body, now }) =>
  startVacation(caller, body.days, now),
);

export const DELETE = route(clockEndpoints.endVacation, ({ caller, now }) =>
  endVacation(caller, now),
);
