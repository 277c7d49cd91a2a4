import { problem } from "@/lib/platform/problem";
import { identify } from "@/lib/service/accounts/credentials";
import { gameEndpoints } from "@/lib/service/api/games";
import { ACTIVITIES, activityOf, nextDeadlineOf } from "@/lib/service/play/activity";
import { heldResponse } from "@/lib/service/routing/held";
import { route } from "@/lib/service/routing/route";

export const GET = route(gameEndpoints.getActivity, (call) =>
  heldResponse(call, async (now) => {
    // A request that has waited may have outlived its credential.
    const reader = now === call.now ? call.caller : await identify(call.caller.proof);
    if (!reader) return problem("not-signed-in");
    const activity = await activityOf(reader, now);
    const { mark } = activity;
    const interests = [{ watch: ACTIVITIES, key: reader.id, mark }];
    return {
      etag: `"${mark}"`,
      body: () => activity,
      interests,
      reader,
      changesAt: () => nextDeadlineOf(reader, now),
    };
  }),
);
