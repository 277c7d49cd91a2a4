import { useMemo } from "react";
import { useStored } from "@/app/_ui/browser/use-stored";
import type { Staged } from "@/app/_ui/table/staged";
import { actionSchema, type Action } from "@/lib/games/cards/rules/schemas";

/** The actions tried on this version of a game. They outlive a reload. */
export function useStaged(key: string, version: number): [Action[], (actions: Action[]) => void] {
  const [stored, store] = useStored<Staged<Action>>(key);
  const staged = useMemo(
    () =>
      (stored?.version === version && actionSchema.array().safeParse(stored.actions).data) || [],
    [stored, version],
  );
  return [staged, (actions) => store(actions.length > 0 ? { version, actions } : null)];
}
