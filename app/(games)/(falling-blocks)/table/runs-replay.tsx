import { useTranslations } from "next-intl";
import { useEffect, useRef, useState, type CSSProperties, type ReactNode } from "react";
import { ReplayControls, type ReplayControlsProps } from "@/app/_ui/session/replay/replay-controls";
import { TICKS_A_SECOND } from "@/lib/games/falling-blocks/rules/run";
import "../well/blocks.css";
import { minutesAndSeconds } from "../well/figures";
import { ReplayedWell, type PlayedRun } from "./replayed-well";

/** `run` is null where there is none to show. */
export interface Lane {
  name: string;
  run: PlayedRun | null;
}

const SPEEDS = [1, 2, 4, 8];

interface RunsReplayProps {
  lanes: Lane[];
  /** The second to show. Without one, it plays from the start. */
  from?: number;
  bar(replay: ReplayControlsProps): ReactNode;
}

/** Plays runs again side by side, on one clock. */
export function RunsReplay({ lanes, from, bar }: RunsReplayProps): ReactNode {
  const t = useTranslations("falling-blocks.replay");
  const lastTurn = Math.ceil(
    Math.max(0, ...lanes.map(({ run }) => run?.log.ticks ?? 0)) / TICKS_A_SECOND,
  );
  const clock = useRef(Math.min(from ?? 0, lastTurn));
  const [turn, setTurn] = useState(Math.min(from ?? 0, lastTurn));
  const [playing, setPlaying] = useState(from === undefined && lastTurn > 0);
  const [speed, setSpeed] = useState(1);

  useEffect(() => {
    if (!playing) return;
    let last: number | undefined;
    let request = requestAnimationFrame(function frame(now) {
      // A hidden tab gets no frames, and should not have lost its place on coming back.
      const passed = Math.min(now - (last ?? now), 250) / 1000;
      last = now;
      clock.current = Math.min(lastTurn, clock.current + passed * speed);
      setTurn(Math.floor(clock.current));
      if (clock.current === lastTurn) setPlaying(false);
      else request = requestAnimationFrame(frame);
    });
    return () => cancelAnimationFrame(request);
  }, [playing, speed, lastTurn]);

  function goTo(second: number): void {
    clock.current = second;
    setTurn(second);
  }
  const replay: ReplayControlsProps = {
    ...{ turn, firstTurn: 0, lastTurn, playing, unit: "second" },
    onGo: (second) => (setPlaying(false), goTo(second)),
    onPlaying(wanted) {
      if (wanted && turn === lastTurn) goTo(0);
      setPlaying(wanted);
    },
  };
  const tickNow = (): number => Math.floor(clock.current * TICKS_A_SECOND);
  return (
    <main className="blocks-screen">
      {bar(replay)}
      <div className="blocks-stage" style={{ "--runs": lanes.length } as CSSProperties}>
        {lanes.map(({ name, run }, index) => (
          <section key={index} className="blocks-run">
            <h2 className="truncate text-center text-lg">
              <bdi>{name}</bdi>
            </h2>
            {run ? (
              <ReplayedWell {...{ run, tickNow }} />
            ) : (
              <div className="blocks-well">
                <p className="blocks-cover text-muted">{t("noRun")}</p>
              </div>
            )}
          </section>
        ))}
      </div>
      <div className="table-actions">
        <ReplayControls
          {...replay}
          before={
            <span className="self-center font-display tabular-nums">{minutesAndSeconds(turn)}</span>
          }
          after={
            <button
              className="button"
              aria-label={t("speed", { speed })}
              onClick={() => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1)}
            >
              {t("times", { speed })}
            </button>
          }
        />
      </div>
    </main>
  );
}
