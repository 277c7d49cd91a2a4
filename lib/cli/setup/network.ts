import { existsSync } from "node:fs";
import type { NetworkInterfaceInfo } from "node:os";

const VIRTUAL_ADAPTER =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|utun|tun|tap|wg|tailscale|zt)|vethernet|vmware|virtualbox/i;
const HOME_RANGE = /^192\.168\./;
const SELF_ASSIGNED = /^169\.254\./;

/** This machine's IPv4 addresses, starting with the one that a phone most likely reaches. */
export function lanAddresses(adapters: NodeJS.Dict<NetworkInterfaceInfo[]>): string[] {
  return Object.entries(adapters)
    .flatMap(([name, infos = []]) =>
      infos
        .filter((info) => info.family === "IPv4" && !info.internal)
        .filter(({ address }) => !SELF_ASSIGNED.test(address))
        .map(({ address }) => ({
          address,
          rank: (VIRTUAL_ADAPTER.test(name) ? 2 : 0) + (HOME_RANGE.test(address) ? 0 : 1),
        })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}

/** A container's addresses lead nowhere from outside. Docker leaves a file, and others a variable. */
export function isInContainer(env: NodeJS.ProcessEnv): boolean {
  return Boolean(env.container || env.KUBERNETES_SERVICE_HOST) || existsSync("/.dockerenv");
}

export function httpUrl(host: string, port: number): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}
