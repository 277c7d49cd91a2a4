// What a page's answer adds to the headers that next.config.js puts on every answer.
import { isLoopback } from "@/lib/platform/http/addresses";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** The content security policy, under which an inline script runs only if it has `nonce`. */
export function policyWith(nonce: string): string {
  // In development, React rebuilds the server's stack traces with eval.
  const forDebugging = process.env.NODE_ENV === "development" ? " 'unsafe-eval'" : "";
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'${forDebugging}`,
    // The board is placed by style attributes, and Next's last-resort error page has a style element.
    "style-src 'self' 'unsafe-inline'",
    // The tab's icon is drawn with a count on it.
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

/** The nonce in the policy that proxy.ts has added to a request. */
export function nonceOf(request: Headers): string | undefined {
  return request.get("content-security-policy")?.match(/'nonce-([^']+)'/)?.[1];
}

export function pageHeaders(request: Headers): Record<string, string> {
  // The gate drops this header unless TRUST_PROXY is on.
  const isHttps = request.get("x-forwarded-proto") === "https";
  const address = `http://${request.get("host")}`;
  const isSecureContext = isHttps || (URL.canParse(address) && isLoopback(address));
  return {
    "Permissions-Policy": "camera=(), geolocation=(), microphone=(), payment=(), usb=()",
    // Anywhere else, a browser ignores it and logs an error.
    ...(isSecureContext && { "Cross-Origin-Opener-Policy": "same-origin" }),
    ...(isHttps && { "Strict-Transport-Security": `max-age=${YEAR_SECONDS}` }),
  };
}
