import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { lanAddresses } from "@/lib/cli/setup/network";
import { launchOptions } from "@/lib/cli/setup/options";
import { newPlayer, ok } from "../kit/api";
import { challenge } from "../kit/games";
import { rawRequest } from "../kit/raw-http";
import { runLauncher, SECRET, startSite } from "../kit/site";

test("the site listens on loopback, port 3000, unless HOST, PORT or --lan says otherwise", () => {
  expect(launchOptions({}, {})).toMatchObject({
    host: "127.0.0.1",
    port: 3000,
    dataFolder: path.resolve(".data"),
  });
  expect(launchOptions({}, { HOST: "::1", PORT: "8080" })).toMatchObject({
    host: "::1",
    port: 8080,
  });
  expect(launchOptions({ lan: true }, {}).host).toBe("0.0.0.0");
});

test("flags override their settings, and --data-dir overrides DATABASE_URL", () => {
  const env = { HOST: "::1", PORT: "http", DATA_DIR: "there", DATABASE_URL: "postgresql://db" };
  expect(launchOptions({ host: "::", port: "0", "data-dir": "here" }, env)).toMatchObject({
    host: "::",
    port: 0,
    dataFolder: path.resolve("here"),
  });
});

test("with --lan, the greeting and invitations made on loopback give the network address", async () => {
  // An address reserved for documentation. It is only ever compared as text.
  const LAN_URL = "http://192.0.2.7:3000";
  const site = await startSite({ args: ["--lan"], env: { LAN_URL } });
  onTestFinished(site.remove);
  expect(site.output()).toContain(`open ${LAN_URL}`);

  const player = await newPlayer(site.url);
  const { id, url } = await ok(challenge(player));
  expect(url).toBe(`${LAN_URL}/c/${id}`);
  const headers = { Host: "laptop.test:3000" };
  const byName = await ok(rawRequest(site.url, "GET", `/api/v1/challenges/${id}`, { headers }));
  expect(byName.url).toBe(`http://laptop.test:3000/c/${id}`);
});

describe("in a container", () => {
  const env = { container: "oci", HOST: "0.0.0.0" };

  test("an invitation carries the address that the player used, not the container's", async () => {
    const site = await startSite({ env });
    onTestFinished(site.remove);
    expect(site.output()).toContain("Set NEXTAUTH_URL");
    const { id, url } = await ok(challenge(await newPlayer(site.url)));
    expect(url).toBe(`${site.url}/c/${id}`);
  });

  test("the site sends no emails until it is told its address", async () => {
    const settings = { DATABASE_URL: "postgresql://127.0.0.1:1/none", NEXTAUTH_SECRET: SECRET };
    const launcher = runLauncher({ ...env, ...settings, SMTP_URL: "smtp://127.0.0.1:1" });
    expect(await launcher.exited).toBe(1);
    expect(launcher.output()).toContain("NEXTAUTH_URL must be set along with SMTP_URL");
  });
});

describe("the machine's network addresses", () => {
  const v4 = (address, internal = false) => [{ address, family: "IPv4", internal }];

  test("start with the one that a phone most likely reaches", () => {
    const adapters = {
      docker0: v4("172.17.0.1"),
      "vEthernet (WSL)": v4("192.168.80.1"),
      eth0: v4("10.0.0.5"),
      "Wi-Fi": v4("192.168.1.20"),
    };
    expect(lanAddresses(adapters)).toEqual([
      "192.168.1.20",
      "10.0.0.5",
      "192.168.80.1",
      "172.17.0.1",
    ]);
  });

  test("leave out loopback, self-assigned and IPv6 ones", () => {
    const adapters = {
      lo: v4("127.0.0.1", true),
      en1: v4("169.254.3.4"),
      en0: [{ address: "fe80::1", family: "IPv6", internal: false }],
    };
    expect(lanAddresses(adapters)).toEqual([]);
  });
});
