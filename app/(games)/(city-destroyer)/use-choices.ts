import { useStored } from "@/app/_ui/browser/use-stored";
import type { Monster } from "@/lib/games/city-destroyer/rules/names";
import { LIMIT_SECONDS } from "@/lib/games/city-destroyer/rules/state";
import type { ProgressJson } from "@/lib/games/city-destroyer/server/endpoints";

export interface Campaigner {
  username: string;
  progress: ProgressJson;
}

interface Choices {
  monster: Monster;
  limitSeconds: number;
}

/** What the player chose for their last level, as far as it is still allowed. */
export function useChoices(
  player: Campaigner | null,
): [Choices, (changes: Partial<Choices>) => void] {
  const [stored, store] = useStored<Partial<Choices>>(
    `city-destroyer:choices:${player?.username ?? ""}`,
  );
  const seconds = Math.round(Number(stored?.limitSeconds)) || 0;
  const choices = {
    monster: player?.progress.monsters.find((one) => one === stored?.monster) ?? "destroyer",
    limitSeconds: Math.min(Math.max(seconds, LIMIT_SECONDS.usual), LIMIT_SECONDS.longest),
  };
  return [choices, (changes) => store({ ...choices, ...changes })];
}
