import type { Level } from "../../engine/computer";
import type { GameTypes } from "../../engine/game";

export interface Place<T extends GameTypes = GameTypes> {
  userId: string | null;
  computer?: Level | null;
  choice?: T["choice"];
}

/** A challenge that has been checked. Its first place is the challenger's. */
export interface Terms<T extends GameTypes = GameTypes> {
  kind: string;
  settings: T["settings"];
  places: Place<T>[];
  turnSeconds: number | null;
  strict: boolean;
  rated: boolean;
  listed?: boolean;
  rematchOfId?: string;
}
