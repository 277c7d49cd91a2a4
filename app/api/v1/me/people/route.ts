import { peopleEndpoints } from "@/lib/api/people";
import { route } from "@/lib/http/route";
import { changeRelation, peopleOf } from "@/lib/people/relations";

export const GET = route(peopleEndpoints.getPeople, ({ caller }) => peopleOf(caller));

export const POST = route(peopleEndpoints.changeRelation, ({ caller, body, now }) =>
  changeRelation(caller, body, now),
);
