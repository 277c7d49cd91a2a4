import { peopleEndpoints } from "@/lib/service/api/people";
import { profileOf } from "@/lib/service/people/profiles";
import { route } from "@/lib/service/routing/route";

export const GET = route(peopleEndpoints.getProfile, ({ username, caller, now }) =>
  profileOf(username, caller, now),
);
