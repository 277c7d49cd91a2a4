// The core names a power by its place in `POWERS`, and a set of powers by those bits.
import { POWERS, type Power } from "../../rules/names";
import { POWER_RULES } from "../../rules/powers";

export function bitsOf(powers: readonly Power[]): number {
  return powers.reduce((bits, power) => bits | (1 << POWERS.indexOf(power)), 0);
}

export const CHANCE_POWERS = bitsOf(POWERS.filter((power) => POWER_RULES[power].chance));
export const CONTROLS = bitsOf(["control-own", "control-opponent"]);
