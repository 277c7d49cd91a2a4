"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Icon } from "@/app/_ui/kit/icon";
import { POWERS, type Power } from "@/lib/games/force-up/rules/names";
import { POWER_RULES } from "@/lib/games/force-up/rules/powers";
import { PowerIcon } from "../power-icon";
import { usePlayback } from "../table/use-playback";
import "./demo-powers.css";
import { demonstrate, sceneOf } from "./demo-scenes";
import { DemoStage } from "./demo-stage";

/** Every power in words, beside one board that stays in view and plays whichever is pressed. */
export function DemoPowers(): ReactNode {
  const t = useTranslations("force-up");
  const [shown, setShown] = useState(() => sceneOf(POWERS[0]));
  const playback = usePlayback([]);

  function play(power: Power): void {
    const played = demonstrate(power, randomDraw);
    setShown(played);
    playback.skip();
    playback.show(played.after, played.tips);
  }

  return (
    <div className="demo-powers">
      <DemoStage shown={shown} playback={playback} onPlay={() => play(shown.action.type)} />
      <ul className="grid gap-3 lg:grid-cols-2">
        {POWERS.map((power) => (
          <li key={power} className="card demo-choice">
            <PowerIcon power={power} className="mt-1 size-11" />
            <div className="grow">
              <h3 className="flex items-center gap-x-2 text-lg">
                <button
                  aria-label={t("demos.watchPower", { power: t(`powers.${power}.name`) })}
                  aria-current={power === shown.action.type}
                  onClick={() => play(power)}
                >
                  {t(`powers.${power}.name`)}
                </button>
                {POWER_RULES[power].chance && <span className="pill">{t("table.final")}</span>}
                <Icon name="play" className="ml-auto size-5 text-accent" />
              </h3>
              <p className="text-sm text-muted">{t(`rules.details.${power}`)}</p>
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}

function randomDraw(bound: number): number {
  return Math.floor(Math.random() * bound);
}
