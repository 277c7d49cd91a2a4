import { expect, test, vi } from "vitest";
import { emailHtml } from "@/lib/service/alerts/email-layout";
import { webhookBody } from "@/lib/service/alerts/webhook";

vi.mock("@/lib/platform/config", () => ({ config: () => ({ linkOrigin: "https://games.test" }) }));

test("markup in any part of an email stays text", () => {
  const text = `"><script>&amp;'`;
  const link = { label: text, url: text };
  const email = {
    locale: "en",
    subject: text,
    items: [{ ...link, text }],
    footer: text,
    footerLinks: [link],
  };
  const pieces = emailHtml(email).split("&#34;&#62;&#60;script&#62;&#38;amp;&#39;");
  expect(pieces).toHaveLength(1 + 7);
  expect(pieces.join("")).not.toContain("script");
});

test("a webhook's text can neither mention nor format, in Discord or in Slack", () => {
  expect(webhookBody({ text: "@everyone <!here> __a__ [b] &", path: "/games/x" })).toEqual({
    content: String.raw`\@everyone \<!here\> \_\_a\_\_ \[b\] & https://games.test/games/x`,
    allowed_mentions: { parse: [] },
    text: "@everyone &lt;!here&gt; __a__ [b] &amp; https://games.test/games/x",
    mrkdwn: false,
  });
});
