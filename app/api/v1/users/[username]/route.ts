import { peopleEndpoints } from "@/lib/api/people";
import { route } from "@/lib/http/route";
import { profileOf } from "@/lib/people/profiles";

export const GET = route(peopleEndpoints.getProfile, ({ username, caller, now }) =>
  profileOf(username, caller, now),
);
