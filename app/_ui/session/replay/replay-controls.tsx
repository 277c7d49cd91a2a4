import { useTranslations } from "next-intl";
import type { MouseEvent, ReactNode } from "react";
import { Icon, type IconName } from "../../kit/icon";

export interface ReplayControlsProps {
  turn: number;
  firstTurn: number;
  lastTurn: number;
  playing: boolean;
  /** What a step is, in a game that has no turns. */
  unit?: "turn" | "second";
  onGo(turn: number): void;
  onPlaying(playing: boolean): void;
}

/** The steps are real links, so that each turn has an address and a replay works without scripts. */
export function ReplayControls({
  turn,
  firstTurn,
  lastTurn,
  playing,
  unit = "turn",
  onGo,
  onPlaying,
  before,
  after,
}: ReplayControlsProps & { before?: ReactNode; after?: ReactNode }): ReactNode {
  const t = useTranslations("replay");

  function step(
    icon: IconName & ("first" | "back" | "forward" | "last"),
    wanted: number,
  ): ReactNode {
    const target = Math.max(firstTurn, Math.min(lastTurn, wanted));
    function follow(event: MouseEvent): void {
      if (event.metaKey || event.ctrlKey || event.shiftKey) return;
      event.preventDefault();
      if (target !== turn) onGo(target);
    }
    return (
      <a
        href={`?turn=${target}`}
        className="button"
        aria-label={t(icon, { unit })}
        aria-disabled={target === turn}
        onClick={follow}
      >
        <Icon name={icon} />
      </a>
    );
  }

  return (
    <div className="replay-controls">
      {before}
      {step("first", firstTurn)}
      {step("back", turn - 1)}
      <button
        className="button primary"
        aria-label={t(playing ? "pause" : "play")}
        onClick={() => onPlaying(!playing)}
      >
        <Icon name={playing ? "pause" : "play"} />
      </button>
      {step("forward", turn + 1)}
      {step("last", lastTurn)}
      {after}
    </div>
  );
}

export function TurnSlider({
  turn,
  firstTurn,
  lastTurn,
  unit = "turn",
  onGo,
}: ReplayControlsProps): ReactNode {
  const t = useTranslations("replay");
  return (
    <input
      type="range"
      className="h-11 w-full cursor-pointer accent-accent"
      aria-label={t("slider", { unit })}
      min={firstTurn}
      max={lastTurn}
      value={turn}
      onChange={(event) => onGo(event.target.valueAsNumber)}
    />
  );
}
