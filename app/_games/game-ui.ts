import type { ComponentType } from "react";
import type { GameJson } from "@/lib/api/shapes";
import type { GameTypes, Viewer } from "@/lib/games/game";
import type { Opponent } from "../_ui/forms/opponent-picker";

/** A game whose state could be read, with the events that its page asked for. */
export type ReadableGame<T extends GameTypes> = GameJson<T> & { state: T["view"] };

export interface SetupProps {
  signedIn: boolean;
  opponent: Opponent;
}

export interface TermsProps<T extends GameTypes> {
  settings: T["settings"];
  /** By seat; null where nobody is named yet. */
  names: (string | null)[];
  choices: (T["choice"] | null)[];
  you: Viewer;
}

export interface SeatFieldsProps<T extends GameTypes> {
  taken: T["choice"][];
  suggested: T["choice"] | null;
}

/** What the shared pages need from a game in order to show it. */
export interface GameUi<T extends GameTypes = GameTypes> {
  Setup: ComponentType<SetupProps>;
  /** A few words on the settings, for lists. */
  Title: ComponentType<{ settings: T["settings"] }>;
  Terms: ComponentType<TermsProps<T>>;
  /** Inputs named `seat.…`, for a joining player's own choices. */
  SeatFields: ComponentType<SeatFieldsProps<T>>;
  Thumbnail: ComponentType<{ view: T["view"] }>;
  /** Gets the latest events. */
  Game: ComponentType<{ game: ReadableGame<T> }>;
  /** Gets every event. */
  Replay: ComponentType<{ game: ReadableGame<T> }>;
  OneScreen: ComponentType;
  Rules: ComponentType;
}
