// Outside addresses appear here only as arguments of pure functions.
import dns from "node:dns";
import { syncBuiltinESMExports } from "node:module";
import { expect, onTestFinished, test, vi } from "vitest";
import { isPublicAddress, publicLookup, urlFault } from "@/lib/service/alerts/address-guard";
import { guardedPost } from "@/lib/service/alerts/guarded-post";
import { startReceiver } from "../kit/mocks/receiver";

vi.mock("@/lib/platform/config", () => ({ config: () => ({ allowPrivateUrls: false }) }));

const PUBLIC = ["93.184.216.34", "172.32.0.1", "2606:2800:220:1::1", "::ffff:93.184.216.34"];
const PRIVATE = {
  loopback: ["127.0.0.1", "127.255.0.9", "::1"],
  unspecified: ["0.0.0.0", "0.1.2.3", "::"],
  private: ["10.0.0.1", "172.16.0.1", "172.31.255.255", "192.168.1.1", "fc00::1", "fd12::1"],
  "link-local": ["169.254.0.1", "169.254.169.254", "fe80::1", "fec0::1"],
  "shared or reserved": ["100.64.0.1", "192.0.0.1", "198.18.0.1", "240.0.0.1", "2001:db8::1"],
  "multicast or broadcast": ["224.0.0.1", "255.255.255.255", "ff02::1"],
  mapped: ["::ffff:127.0.0.1", "::ffff:a00:1", "::7f00:1", "::ffff:0:a00:1"],
  tunnelled: ["64:ff9b::a00:1", "64:ff9b:1::1", "2002:a00:1::", "2001:0:a00:1::"],
};

const urlOf = (address) => `https://${address.includes(":") ? `[${address}]` : address}/hook`;

test.each(Object.entries(PRIVATE))("%s addresses are refused", (_, addresses) => {
  expect(addresses.filter(isPublicAddress)).toEqual([]);
  expect(addresses.filter((one) => urlFault(urlOf(one), false) !== "url-private")).toEqual([]);
});

test("public addresses and names are allowed", () => {
  expect(PUBLIC.filter(isPublicAddress)).toEqual(PUBLIC);
  expect([...PUBLIC, "hooks.example"].filter((host) => urlFault(urlOf(host), false))).toEqual([]);
});

test("loopback is refused however it is spelt", () => {
  const hosts = [
    ...["2130706433", "0x7f000001", "0x7f.1", "0177.0.0.1", "127.1", "0", "127.0.0.1."],
    ...["%31%32%37.0.0.1", "１２７。０。０。１", "[0:0:0:0:0:0:0:1]", "hooks.example@127.0.0.1"],
    ...["localhost", "LOCALHOST.", "a.localhost:8443"],
  ];
  expect(hosts.filter((host) => urlFault(`https://${host}/`, false) !== "url-private")).toEqual([]);
});

test("only HTTPS will do, unless the operator allows private addresses and so HTTP", () => {
  expect(urlFault("http://hooks.example/", false)).toBe("url-invalid");
  expect(urlFault("http://192.168.1.2/", true)).toBeNull();
  for (const text of ["", "hooks.example", "file:///hook", "ftp://hooks.example/", "https://"]) {
    expect(urlFault(text, true), text).toBe("url-invalid");
  }
});

function lookUp(addresses, options = {}) {
  const found = addresses.map((address) => ({ address, family: address.includes(":") ? 6 : 4 }));
  const resolver = (_, { all }, done) => done(null, all ? found : addresses[0]);
  return new Promise((resolve) => {
    publicLookup(resolver)("hooks.example", options, (error, ...rest) => resolve(error ?? rest));
  });
}

test("a name is refused if any of its addresses is private, or it has none", async () => {
  for (const address of [...Object.values(PRIVATE).flat(), "fe80::1%eth0"]) {
    expect(await lookUp([PUBLIC[0], address]), address).toBeInstanceOf(Error);
  }
  expect(await lookUp([])).toBeInstanceOf(Error);
});

test("a socket is given the very addresses that were checked", async () => {
  const [address] = PUBLIC;
  expect(await lookUp([address])).toEqual([address, 4]);
  expect(await lookUp([address], { all: true })).toEqual([[{ address, family: 4 }]]);
});

test("no connection is made to a name that leads to loopback", async () => {
  const receiver = await startReceiver();
  // Replaced for sockets as well, so that even without the guard only the receiver is reached.
  const lookup = vi
    .spyOn(dns, "lookup")
    .mockImplementation((_, { all }, done) =>
      done(null, all ? [{ address: "127.0.0.1", family: 4 }] : "127.0.0.1", 4),
    );
  syncBuiltinESMExports();
  onTestFinished(() => (lookup.mockRestore(), syncBuiltinESMExports(), receiver.stop()));
  const posting = guardedPost(`https://receiver.test:${receiver.port}/`, {}, "");
  await expect(posting).rejects.toThrow("private address");
  expect(receiver.connections).toBe(0);
});
