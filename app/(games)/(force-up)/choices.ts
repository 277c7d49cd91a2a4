import { oneOf, type Check } from "@/app/_ui/forms/use-remembered";
import type { Size } from "@/lib/games/force-up/rules/board";
import {
  COLORS,
  POWERS,
  PRESET_NAMES,
  type Color,
  type Power,
  type PresetName,
} from "@/lib/games/force-up/rules/names";
import { DEFAULT_PRESET, PRESETS } from "@/lib/games/force-up/rules/presets";
import type { Settings, Side } from "@/lib/games/force-up/rules/schemas";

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

const isCount: Check = (count) => Number.isInteger(count) && (count as number) > 0;
const isSize: Check = (size) => isCount((size as Size)?.rows) && isCount((size as Size).cols);
const isPowerList: Check = (list) => Array.isArray(list) && list.every(oneOf(POWERS));

function pairOf(fits: Check): Check {
  return (pair) => Array.isArray(pair) && pair.length === 2 && pair.every(fits);
}

/** Of their shape alone. Whether they make a game is for `settingsFaults` to say. */
export const CHOICE_CHECKS: Record<keyof Choices, Check> = {
  game: oneOf([...PRESET_NAMES, "custom"]),
  board: isSize,
  win: isSize,
  source: oneOf(["lists", "draft"]),
  powers: pairOf(isPowerList),
  draft: isCount,
  first: oneOf(["random", 0, 1]),
  colors: pairOf(oneOf(COLORS)),
};

export function settingsOf({ game, board, win, source, powers, draft, first }: Choices): Settings {
  if (game !== "custom") return { preset: game, first };
  return { board, win, ...(source === "lists" ? { powers } : { draft }), first };
}
