import { generateRequestDetails, type PushSubscription } from "web-push";
import { config } from "../config";
import type { Channel } from "../db/generated/client";
import { translate as t } from "../i18n/translate";
import type { Notice } from "./compose";
import type { Sending } from "./deliver";
import { expectSuccess, guardedPost } from "./guarded-post";

const KEEP_SECONDS = 3 * 24 * 60 * 60;

/** web-push encrypts and signs; the request itself goes through the address guard. */
export async function sendPush(channel: Channel, { text, path }: Notice): Sending {
  const vapidDetails = config().push;
  if (!vapidDetails) throw new Error("push has no keys");
  const { endpoint, headers, body } = generateRequestDetails(
    { endpoint: channel.address, keys: channel.keys as PushSubscription["keys"] },
    JSON.stringify({ title: t("meta.site"), body: text, path }),
    { vapidDetails, TTL: KEEP_SECONDS },
  );
  const status = await guardedPost(endpoint, headers, body);
  return status === 404 || status === 410 ? "gone" : expectSuccess(status);
}
