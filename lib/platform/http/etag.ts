/** Compares weakly, as RFC 9110 asks: a proxy that compresses may have put `W/` in front. */
export function matchesEtag(headers: Headers, etag: string): boolean {
  const offered = headers.get("if-none-match")?.split(",") ?? [];
  return offered.some((tag) => [etag, "*"].includes(tag.trim().replace(/^W\//, "")));
}
