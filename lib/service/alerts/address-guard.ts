// Players supply the addresses of webhooks and push services. Unchecked, those would let anyone make
// this server call whatever else its network can reach.
import { lookup, type LookupAddress } from "node:dns";
import type { LookupFunction } from "node:net";
import ipaddr from "ipaddr.js";

export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  // `process` sees through an IPv4 address that is written as IPv6.
  const parsed = ipaddr.process(address);
  // Public IPv6 lies in 2000::/3. Much of the rest has no name, and so would pass as unicast.
  const assigned = parsed.kind() === "ipv4" || parsed.match(ipaddr.parseCIDR("2000::/3"));
  return assigned && parsed.range() === "unicast";
}

/** What can be told from the text alone. A name is checked each time that it is looked up. */
export function urlFault(
  text: string,
  allowPrivate: boolean,
): "url-invalid" | "url-private" | null {
  if (!URL.canParse(text)) return "url-invalid";
  const { protocol, hostname } = new URL(text);
  if (protocol !== "https:" && protocol !== "http:") return "url-invalid";
  if (allowPrivate) return null;
  const host = hostname.replace(/^\[|\]$/g, "");
  const isPrivate = ipaddr.isValid(host)
    ? !isPublicAddress(host)
    : /(^|\.)localhost\.?$/.test(host);
  return isPrivate ? "url-private" : protocol === "https:" ? null : "url-invalid";
}

/**
 * A look-up for a socket that fails unless every address is public. The socket connects to the very
 * addresses that were checked, so a name cannot change its answer in between.
 */
export function publicLookup(resolve: LookupFunction = lookup): LookupFunction {
  return (hostname, options, done) => {
    resolve(hostname, { ...options, all: true }, (error, found) => {
      if (error) return done(error, []);
      const addresses = found as LookupAddress[];
      const [first] = addresses;
      if (!first || !addresses.every(({ address }) => isPublicAddress(address))) {
        return done(new Error("The name leads to a private address."), []);
      }
      return options.all ? done(null, addresses) : done(null, first.address, first.family);
    });
  };
}
