import type { Size } from "@/lib/games/force-up/board";
import type { Color, Power, PresetName } from "@/lib/games/force-up/names";
import { DEFAULT_PRESET, PRESETS } from "@/lib/games/force-up/presets";
import type { Settings, Side } from "@/lib/games/force-up/schemas";

/** Everything on the set-up screen. It keeps a custom game's parts while a preset is looked at. */
export interface Choices {
  game: PresetName | "custom";
  board: Size;
  win: Size;
  source: "lists" | "draft";
  powers: [Power[], Power[]];
  draft: number;
  first: Side | "random";
  colors: [Color, Color];
}

export const CHOICES_KEY = "force-up:set-up";

export const DEFAULT_CHOICES: Choices = {
  game: DEFAULT_PRESET,
  board: PRESETS.standard.board,
  win: PRESETS.standard.win,
  source: "lists",
  powers: [PRESETS.quick.firstMover, PRESETS.quick.secondMover],
  draft: 5,
  first: "random",
  colors: ["amber", "sky"],
};

export function settingsOf({ game, board, win, source, powers, draft, first }: Choices): Settings {
  if (game !== "custom") return { preset: game, first };
  return { board, win, ...(source === "lists" ? { powers } : { draft }), first };
}
