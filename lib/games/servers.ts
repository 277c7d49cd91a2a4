import type { GameServer } from "../service/play/game-server";
import { cardsServer } from "./cards/server/manifest";
import { cityServer } from "./city-destroyer/server/manifest";
import { blocksServer } from "./falling-blocks/server/manifest";
import { forceUpServer } from "./force-up/server/manifest";

export const ALL_SERVERS = [
  forceUpServer,
  cityServer,
  blocksServer,
  cardsServer,
] as readonly GameServer[];

export function serverOf(kind: string): GameServer | undefined {
  return ALL_SERVERS.find((server) => server.kind === kind);
}
