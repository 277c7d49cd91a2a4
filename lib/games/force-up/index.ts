import type { Rules } from "../../engine/game";
import { computer } from "./computer";
import { forceUpRules } from "./rules";
import type { ForceUpTypes } from "./rules/schemas";

export const forceUp: Rules<ForceUpTypes> = { ...forceUpRules, computer };
