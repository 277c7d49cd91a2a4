import { gameEndpoints } from "@/lib/api/games";
import { taggedResponse } from "@/lib/http/respond";
import { route } from "@/lib/http/route";
import { activityOf } from "@/lib/play/lists";

export const GET = route(gameEndpoints.getActivity, async ({ caller, headers, now }) => {
  const activity = await activityOf(caller, now);
  return taggedResponse(headers, `"${activity.mark}"`, () => activity);
});
