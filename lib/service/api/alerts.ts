import { ECDH } from "node:crypto";
import { z } from "zod";
import type { Endpoint } from "../../platform/http/endpoint";
import { lineOfText } from "./text";

const PUSH_SECRET_BYTES = 16;
const PUSH_KEY_BYTES = 65;

function isCurvePoint(key: string): boolean {
  const bytes = Buffer.from(key, "base64url");
  try {
    return (
      ECDH.convertKey(bytes, "prime256v1").length === bytes.length &&
      bytes.length === PUSH_KEY_BYTES
    );
  } catch {
    return false;
  }
}

const url = lineOfText(2000).trim();
const base64url = z.string().regex(/^[\w-]{1,100}={0,2}$/, "push-key");
const mode = z.enum(["instant", "digest", "off"]);
const emailMode = z.strictObject({
  mode,
  digestHour: z.int().min(0).max(23).optional().describe("In UTC."),
});

// Not strict: this is what a browser's `PushSubscription` turns into, and browsers add fields.
const subscription = z.object({
  endpoint: url,
  keys: z.object({
    p256dh: base64url.refine(isCurvePoint, "push-key"),
    auth: base64url.refine(
      (key) => Buffer.from(key, "base64url").length === PUSH_SECRET_BYTES,
      "push-key",
    ),
  }),
});

const settings = z.object({
  emailAvailable: z.boolean(),
  email: z.object({ address: z.string(), mode, digestHour: z.int() }).nullable(),
  unconfirmedEmail: z.string().nullable(),
  webhook: z
    .object({
      url: z.string(),
      failing: z.boolean(),
      stopped: z.boolean().describe("It refused an alert for good. Setting it again restarts it."),
    })
    .nullable(),
  pushKey: z.string().nullable().describe("The site's VAPID public key, or null if push is off."),
  pushEndpoints: z.array(z.string()),
});

export type AlertSettings = z.infer<typeof settings>;
export type EmailMode = z.infer<typeof emailMode>;
export type Subscription = z.infer<typeof subscription>;

const done = { status: 200, answer: z.object({}) } as const;
const change = { ...done, method: "post", access: "player" } as const;
const removal = { ...done, method: "delete", access: "player" } as const;
const unsubscribe = {
  ...done,
  path: "/api/v1/channels/{id}/unsubscribe",
  access: "anyone",
} as const;

export const alertEndpoints = {
  getAlerts: {
    method: "get",
    path: "/api/v1/me/alerts",
    scope: "account",
    summary: "The caller's channels",
    access: "player",
    status: 200,
    answer: settings,
  },
  setEmail: {
    ...change,
    path: "/api/v1/me/email",
    summary: "Send an address the link that confirms it",
    body: z.strictObject({
      address: z
        .string()
        .trim()
        .max(254, "email-invalid")
        .regex(z.regexes.html5Email, "email-invalid"),
      currentPassword: z.string().optional(),
    }),
  },
  confirmEmail: {
    ...change,
    path: "/api/v1/email-confirmations",
    summary: "Confirm an address with the ticket from its link",
    access: "anyone",
    body: z.strictObject({ ticket: z.string() }),
  },
  setEmailMode: {
    ...change,
    path: "/api/v1/me/email/mode",
    summary: "Get emails at once, as a daily digest, or not at all",
    body: emailMode,
  },
  removeEmail: { ...removal, path: "/api/v1/me/email", summary: "Forget the caller's address" },
  removeUnconfirmedEmail: {
    ...removal,
    path: "/api/v1/me/email/unconfirmed",
    summary: "Forget the address that waits to be confirmed, and keep a confirmed one",
  },
  setWebhook: {
    ...change,
    path: "/api/v1/me/webhook",
    summary: "Send alerts to a Discord or Slack webhook",
    body: z.strictObject({ url }),
  },
  removeWebhook: { ...removal, path: "/api/v1/me/webhook", summary: "Forget the caller's webhook" },
  subscribe: {
    ...change,
    path: "/api/v1/me/push",
    summary: "Add a browser's push subscription",
    body: subscription,
  },
  unsubscribeBrowser: {
    ...change,
    path: "/api/v1/me/push/remove",
    summary: "Remove a push subscription",
    body: z.strictObject({ endpoint: url }),
  },
  unsubscribeEmail: {
    ...unsubscribe,
    method: "post",
    summary: "Turn an address's alerts off in one click, as RFC 8058 asks",
  },
  showUnsubscribe: {
    ...unsubscribe,
    method: "get",
    summary: "Leads to a page that asks first",
    status: 303,
  },
} as const satisfies Record<string, Endpoint>;
