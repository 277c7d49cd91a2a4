import { useEffect, useMemo, useRef, useState } from "react";
import { useStored } from "@/app/_ui/browser/use-stored";
import type { Staged } from "@/app/_ui/table/staged";
import { movesBetween } from "@/lib/games/force-up/rules/board";
import { legalActions, preview } from "@/lib/games/force-up/rules/legal";
import type { Power } from "@/lib/games/force-up/rules/names";
import { POWER_RULES } from "@/lib/games/force-up/rules/powers";
import type { Action, PowerAction, State } from "@/lib/games/force-up/rules/schemas";
import { isDrafting, moverOf, other } from "@/lib/games/force-up/rules/state";
import { actionFor } from "@/lib/games/force-up/rules/targets";
import { frameOf } from "../board/frames";
import { stage, type Staging } from "./staging";
import type { Playback } from "./use-playback";

/** A power that has been pressed and now needs a target, or a word of confirmation. */
export interface Aim {
  power: Power;
  line: number | null;
}

export interface TurnOptions {
  state: State;
  version: number;
  storageKey: string;
  /** Someone at this screen is to move. */
  yourTurn: boolean;
  playback: Playback;
  send(actions: Action[], tipsShown: number): void;
}

export interface Turn extends Staging {
  /** The powers that can be played, or picked, in this position. */
  ready: Set<Power>;
  aim: Aim | null;
  /** What the main button would send for good: a pick, or a power with chance. */
  finalAction: Action | null;
  /** A move that would hand the opponent the win, held back until the player insists. */
  blunder: PowerAction | null;
  press(power: Power, button: HTMLElement): void;
  choose(line: number): void;
  cancel(): void;
  insist(): void;
  undo(): void;
  submit(): void;
}

/** The turn that a player is putting together. */
export function useTurn({
  state,
  version,
  storageKey,
  yourTurn,
  playback,
  send,
}: TurnOptions): Turn {
  const [stored, store] = useStored<Staged<PowerAction>>(storageKey);
  const [pending, setPending] = useState<{ version: number; aim?: Aim; blunder?: PowerAction }>();
  const pressed = useRef<HTMLElement>(null);
  useEffect(() => {
    if (stored && stored.version < version) store(null);
  }, [stored, store, version]);

  const staging = useMemo(
    () => stage(state, yourTurn && stored?.version === version ? stored.actions : []),
    [state, stored, version, yourTurn],
  );
  const { actions, position } = staging;
  const ready = useMemo(
    () => (yourTurn ? readyPowers(position) : new Set<Power>()),
    [position, yourTurn],
  );
  const current = pending?.version === version ? pending : undefined;
  const aim = current?.aim && ready.has(current.aim.power) ? current.aim : null;
  const blunder = current?.blunder ?? null;
  const finalAction = aim && finalActionOf(position, aim);

  function cancel(): void {
    if (aim) pressed.current?.focus();
    setPending(undefined);
  }

  function keep(staged: PowerAction[]): void {
    store(staged.length > 0 ? { version, actions: staged } : null);
  }

  function attempt(action: PowerAction, insisting = false): boolean {
    const result = preview(position, action);
    if (!result.ok) return false;
    cancel();
    if (!insisting && result.state.result?.winner === other(moverOf(position))) {
      setPending({ version, blunder: action });
    } else {
      keep([...actions, action]);
      playback.show(result.state, result.tips);
    }
    return true;
  }

  return {
    ...staging,
    ...{ ready, aim, finalAction, blunder, cancel },
    press(power, button) {
      if (aim?.power === power) return cancel();
      pressed.current = button;
      const { target, chance } = POWER_RULES[power];
      if (target || chance || isDrafting(position))
        setPending({ version, aim: { power, line: null } });
      else attempt(actionFor(power, []));
    },
    choose(line) {
      if (!aim) return;
      const { target, chance } = POWER_RULES[aim.power];
      const lines = target?.count === 2 && aim.line !== null ? [aim.line, line] : [line];
      if (!chance && lines.length === target?.count && attempt(actionFor(aim.power, lines))) return;
      // A swap that would change nothing carries on from the line that was chosen last.
      setPending({ version, aim: { ...aim, line: line === aim.line ? null : line } });
    },
    insist: () => void (blunder && attempt(blunder, true)),
    undo() {
      const earlier = stage(state, actions.slice(0, -1));
      keep(earlier.actions);
      playback.show(earlier.position, []);
      if (earlier.position.board.length !== position.board.length) return;
      const moves = movesBetween(position.board, earlier.position.board);
      playback.append([frameOf(position, earlier.position, { type: "slide", moves })]);
    },
    submit() {
      setPending(undefined);
      send([...actions, finalAction ?? { type: "end-turn" }], staging.tips.length);
    },
  };
}

function readyPowers(position: State): Set<Power> {
  return new Set(
    legalActions(position, moverOf(position)).flatMap((action) =>
      action.type === "end-turn" ? [] : [action.type === "pick" ? action.power : action.type],
    ),
  );
}

function finalActionOf(position: State, { power, line }: Aim): Action | null {
  if (isDrafting(position)) return { type: "pick", power };
  const { target, chance } = POWER_RULES[power];
  if (!chance || (target && line === null)) return null;
  return actionFor(power, line === null ? [] : [line]);
}
