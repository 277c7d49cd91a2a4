import { forceUp } from "..";
import type { GameServer } from "../../../service/play/game-server";
import { messages } from "../messages";

export const forceUpServer: GameServer = { kind: forceUp.kind, messages, account: null };
