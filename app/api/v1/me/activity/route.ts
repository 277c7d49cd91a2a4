import { taggedResponse } from "@/lib/platform/http/respond";
import { gameEndpoints } from "@/lib/service/api/games";
import { activityOf } from "@/lib/service/play/lists";
import { route } from "@/lib/service/routing/route";

export const GET = route(gameEndpoints.getActivity, async ({ caller, headers, now }) => {
  const activity = await activityOf(caller, now);
  return taggedResponse(headers, `"${activity.mark}"`, () => activity);
});
