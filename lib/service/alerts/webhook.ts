import { config } from "../../platform/config";
import type { Channel } from "../../platform/db/generated/client";
import { linkTo, type Notice } from "./compose";
import type { Sending } from "./deliver";
import { expectSuccess, guardedPost, USER_AGENT, VERSION } from "./guarded-post";

const SLACK_ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
/** Of the 4xx answers, only these ask for another try. Discord restricts a sender who repeats a 404. */
const TEMPORARY = [408, 425, 429];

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
  // Discord demands this form, and allows more at its end.
  // eslint-disable-next-line no-restricted-syntax -- The site's name, and not the game's.
  const agent = `DiscordBot (${config().linkOrigin ?? "force-up"}, ${VERSION}) ${USER_AGENT}`;
  const headers = { "Content-Type": "application/json", "User-Agent": agent };
  const answer = await guardedPost(address, headers, body);
  const isFinal = answer.status >= 400 && answer.status < 500 && !TEMPORARY.includes(answer.status);
  return isFinal ? "gone" : expectSuccess(answer);
}
