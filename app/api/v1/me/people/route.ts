import { peopleEndpoints } from "@/lib/service/api/people";
import { changeRelation, peopleOf } from "@/lib/service/people/relations";
import { route } from "@/lib/service/routing/route";

export const GET = route(peopleEndpoints.getPeople, ({ caller }) => peopleOf(caller));

export const POST = route(peopleEndpoints.changeRelation, ({ caller, body, now }) =>
  changeRelation(caller, body, now),
);
