// The X-Forwarded headers can be believed: the gate drops them unless TRUST_PROXY is on.
import { config } from "../config";

function hostOf(headers: Headers): string | null {
  return headers.get("x-forwarded-host") ?? headers.get("host");
}

function parseUrl(text: string): URL | null {
  return URL.canParse(text) ? new URL(text) : null;
}

/** The last entry is the one that the nearest proxy added; earlier ones are the sender's claims. */
export function clientAddress(headers: Headers): string {
  return headers.get("x-forwarded-for")?.split(",").at(-1)?.trim() ?? "unknown";
}

/** Hosts are compared, not schemes, since a proxy in front may have taken the HTTPS off. */
export function isCrossOrigin(headers: Headers): boolean {
  const origin = headers.get("origin");
  if (origin === null || origin === config().siteUrl) return false;
  return parseUrl(origin)?.host !== hostOf(headers);
}

export function isLoopback(url: string): boolean {
  return /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(new URL(url).hostname);
}

/** The origin to put in a link that someone else will open. */
export function shareOrigin(headers: Headers): string {
  const { siteUrl, lanUrl } = config();
  if (siteUrl) return siteUrl;
  const scheme = headers.get("x-forwarded-proto") === "https" ? "https" : "http";
  const own = parseUrl(`${scheme}://${hostOf(headers)}`)?.origin ?? "http://localhost";
  return lanUrl && isLoopback(own) ? lanUrl : own;
}
