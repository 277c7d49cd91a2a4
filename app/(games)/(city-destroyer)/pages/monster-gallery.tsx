"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Option } from "@/app/_ui/forms/fields";
import { MONSTERS, type Monster } from "@/lib/games/city-destroyer/rules/names";
import { MonsterArt } from "../art/monster-art";
import { REGIONS } from "../regions";
import { AbilityDemo } from "../scenes/ability-demo";
import { MuteButton } from "@/app/_ui/sound/mute-button";

export function MonsterGallery(): ReactNode {
  const t = useTranslations("city-destroyer");
  const [picked, pick] = useState<Monster | null>(null);
  const shown = picked ?? "zig-zag";
  const level = REGIONS.find(({ unlocks }) => unlocks.includes(shown))?.lastLevel ?? 0;
  return (
    <div className="card grid grid-cols-1 gap-3 p-3 sm:p-5">
      <div
        role="radiogroup"
        aria-label={t("demo.choose")}
        className="grid grid-cols-5 gap-1.5 md:grid-cols-9"
      >
        {MONSTERS.map((monster) => (
          <Option
            key={monster}
            name="monster"
            className="flex-col gap-0 px-0 py-1 text-xs"
            checked={monster === shown}
            onChange={() => pick(monster)}
          >
            <MonsterArt monster={monster} className="size-12 md:size-14" />
            <span className="max-sm:sr-only">{t(`monsters.${monster}.name`)}</span>
          </Option>
        ))}
      </div>
      <div className="flex items-start justify-between gap-2">
        <div>
          <h3 className="text-2xl">{t(`monsters.${shown}.name`)}</h3>
          <p className="text-sm text-muted max-sm:min-h-10">
            {t(`monsters.${shown}.about`)} {t("demo.source", { monster: shown, level })}
          </p>
        </div>
        <MuteButton />
      </div>
      <AbilityDemo key={shown} monster={shown} plays={picked !== null} />
    </div>
  );
}
