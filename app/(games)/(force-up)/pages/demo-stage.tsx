import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/app/_ui/kit/icon";
import { POWER_RULES } from "@/lib/games/force-up/rules/powers";
import { targetsOf } from "@/lib/games/force-up/rules/targets";
import { Board } from "../board/board";
import { variables } from "../board/pieces";
import { Thumbnail } from "../board/thumbnail";
import type { Playback } from "../table/use-playback";
import { describeAction, narrate, type Names } from "../words";
import type { Demonstration } from "./demo-scenes";

interface DemoStageProps {
  shown: Demonstration;
  playback: Playback;
  onPlay(): void;
}

/** The board of a demonstration. The picture of its start tells the story without any motion. */
export function DemoStage({ shown, playback, onPlay }: DemoStageProps): ReactNode {
  const t = useTranslations("force-up");
  const { action, before, after, tips } = shown;
  const { frame, attach } = playback;
  const names: Names = [t(`colors.${after.colors[0]}`), t(`colors.${after.colors[1]}`)];
  const axis = POWER_RULES[action.type].target?.axis;
  const flattened = tips.find((tip) => tip.type === "flatten");
  return (
    <section
      ref={attach}
      className="card demo-stage"
      aria-label={t("demos.label")}
      data-animating={Boolean(frame)}
    >
      <div className="demo-board">
        <Board {...{ frame, names, t }} state={after}>
          {targetsOf(action).map((line) => (
            <span
              key={line}
              className="demo-mark"
              data-axis={axis}
              style={variables({ [axis!]: line })}
            />
          ))}
          {frame?.tip.type === "use" && (
            <>
              <span key={frame.key} className="demo-pause" />
              {flattened && (
                <span
                  className="demo-mark"
                  style={variables({ row: flattened.from[0], col: flattened.from[1] })}
                />
              )}
            </>
          )}
        </Board>
      </div>
      <p className="demo-caption">{describeAction(t, action)}</p>
      <div className="demo-before" aria-hidden>
        <Thumbnail view={before} size={72} />
        {t("demos.before")}
      </div>
      <button className="button primary" onClick={onPlay}>
        <Icon name={tips.length > 0 ? "undo" : "play"} />
        {t(tips.length > 0 ? "demos.again" : "demos.watch")}
      </button>
      <p role="status" className="sr-only">
        {narrate(t, tips, names)}
      </p>
    </section>
  );
}
