import { generateRequestDetails, type PushSubscription } from "web-push";
import { config } from "../../platform/config";
import type { Channel } from "../../platform/db/generated/client";
import { translate as t } from "../../platform/i18n/translate";
import { log } from "../../platform/log";
import type { Notice } from "./compose";
import type { Sending } from "./deliver";
import { expectSuccess, guardedPost } from "./guarded-post";

const KEEP_SECONDS = 3 * 24 * 60 * 60;
const EXPIRED = [404, 410];
/** For a subscription that was made for other keys, Mozilla answers 401 and the others 403. */
const OTHER_KEYS = [401, 403];

/** web-push encrypts and signs; the request itself goes through the address guard. */
export async function sendPush(channel: Channel, { text, path }: Notice): Sending {
  const vapidDetails = config().push;
  if (!vapidDetails) throw new Error("push has no keys");
  const { endpoint, headers, body } = generateRequestDetails(
    { endpoint: channel.address, keys: channel.keys as PushSubscription["keys"] },
    JSON.stringify({ title: t("meta.site"), body: text, path }),
    { vapidDetails, TTL: KEEP_SECONDS },
  );
  const answer = await guardedPost(endpoint, headers, body);
  if (OTHER_KEYS.includes(answer.status)) {
    log.warn(
      `A push service answered ${answer.status}, so a subscription was removed. Unless the push keys have changed, check VAPID_SUBJECT.`,
    );
    return "gone";
  }
  return EXPIRED.includes(answer.status) ? "gone" : expectSuccess(answer);
}
