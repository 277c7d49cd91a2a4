import type { Channel } from "../db/generated/client";
import { linkTo, type Notice } from "./compose";
import type { Sending } from "./deliver";
import { expectSuccess, guardedPost } from "./guarded-post";

const SLACK_ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** Discord reads `content` and Slack reads `text`. Neither is left able to format or to mention. */
export function webhookBody({ text, path }: Notice): object {
  const link = linkTo(path);
  return {
    content: `${text.replace(/[\\*_~`|<>[\]@#]/g, "\\$&")} ${link}`,
    allowed_mentions: { parse: [] },
    text: `${text.replace(/[&<>]/g, (character) => SLACK_ESCAPES[character]!)} ${link}`,
    mrkdwn: false,
  };
}

export async function sendWebhook({ address }: Pick<Channel, "address">, notice: Notice): Sending {
  const body = JSON.stringify(webhookBody(notice));
  return expectSuccess(await guardedPost(address, { "Content-Type": "application/json" }, body));
}
