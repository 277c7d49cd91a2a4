import { COLORS, type Color } from "./names";
import type { Choice, Settings, Side, State } from "./schemas";
import { other } from "./state";

export function freeColor(taken: Choice[]): Color {
  return COLORS.find((color) => !taken.some((choice) => choice.color === color))!;
}

/**
 * The same terms with the other player moving first. `challenger` is the old seat of the player
 * who now takes seat 0. Hand-picked sets stay with their players.
 */
export function rematchSettings(settings: Settings, finished: State, challenger: Side): Settings {
  const { powers } = settings;
  return {
    ...settings,
    ...(powers && { powers: [powers[challenger], powers[other(challenger)]] }),
    first: finished.first === challenger ? 1 : 0,
  };
}
