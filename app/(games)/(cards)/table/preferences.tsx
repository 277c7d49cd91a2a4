import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent, type ReactNode } from "react";
import { useStored } from "@/app/_ui/browser/use-stored";
import { legalActions } from "@/lib/games/cards/rules/moves";
import { BY_RANK_KEY } from "../felt/felt";
import type { Turn } from "./use-turn";

const AUTOPLAY_KEY = "cards:autoplay";
/** Long enough to see what is about to be played. */
const AUTOPLAY_MS = 700;

function Switch({ storageKey, label }: { storageKey: string; label: string }): ReactNode {
  const [isOn, setOn] = useStored<true>(storageKey);
  return (
    <label className="button justify-start text-left" onClick={(event) => event.stopPropagation()}>
      <input
        type="checkbox"
        className="size-5 shrink-0 accent-accent"
        checked={Boolean(isOn)}
        onChange={() => setOn(isOn ? null : true)}
      />
      {label}
    </label>
  );
}

/** For a table's menu. */
export function Preferences(): ReactNode {
  const t = useTranslations("cards.table");
  return (
    <>
      <Switch storageKey={AUTOPLAY_KEY} label={t("autoplay")} />
      <Switch storageKey={BY_RANK_KEY} label={t("byRank")} />
    </>
  );
}

/** Plays a move that has no alternative, once for each position, if the player has asked for that. */
export function useForcedMove(turn: Turn, isActive: boolean): void {
  const [isOn] = useStored<true>(AUTOPLAY_KEY);
  const { state } = turn.tried;
  const playIfForced = useEffectEvent(() => {
    const open = legalActions(state, state.hosts[state.player]!).filter(
      ({ type }) => type !== "take-back",
    );
    if (open.length === 1) turn.play(open[0]!);
  });
  const position = `${state.turn} ${state.phase} ${state.acted}`;
  useEffect(() => {
    if (!isOn || !isActive) return;
    const timer = setTimeout(playIfForced, AUTOPLAY_MS);
    return () => clearTimeout(timer);
  }, [isOn, isActive, position]);
}
