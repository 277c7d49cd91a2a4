import ipaddr from "ipaddr.js";

/** Some proxies add the sender's port, which is new for each connection. */
const WITH_PORT = /^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/;

/** What a limit counts as one address. One home or server has a whole IPv6 /64 to choose from. */
export function networkOf(address: string): string {
  const bare = address.replace(WITH_PORT, "$1$2");
  if (!ipaddr.isValid(bare)) return address;
  // `process` sees through an IPv4 address that is written as IPv6.
  const parsed = ipaddr.process(bare);
  if (!(parsed instanceof ipaddr.IPv6)) return parsed.toString();
  return `${new ipaddr.IPv6(parsed.parts.fill(0, 4)).toString()}/64`;
}
