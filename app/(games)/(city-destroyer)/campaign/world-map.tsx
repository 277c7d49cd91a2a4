import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { MonsterArt } from "../art/monster-art";
import { CityStop, type Standing } from "./city-stop";
import "./map.css";
import { REGIONS, type Region } from "../regions";
import { Terrain } from "./terrain";

/** Per cent of a region. The road leaves each where it enters the next. */
const STOPS = [
  [27, 31],
  [70, 45],
  [29, 61],
  [70, 83],
] as const;
const ROAD = "C27 42 70 33 70 46S29 50 29 62 70 70 70 84";
const ROAD_IN = "M62 0C56 20 27 16 27 32";
const ROAD_OUT = "Q66 92 62 100";

interface MapProps {
  levelsWon: number;
  onLevel(level: number): void;
}

function standingOf(level: number, levelsWon: number): Standing {
  if (level <= levelsWon) return "won";
  return level === levelsWon + 1 ? "next" : "locked";
}

function RegionPanel({ region, levelsWon, onLevel }: MapProps & { region: Region }): ReactNode {
  const t = useTranslations("city-destroyer");
  const format = useFormatter();
  const { id, boss, unlocks, firstLevel, lastLevel } = region;
  const beaten = levelsWon >= lastLevel;
  const road = `${firstLevel === 1 ? "M27 32" : ROAD_IN}${ROAD}${region === REGIONS.at(-1) ? "" : ROAD_OUT}`;
  return (
    <section className="map-region" data-region={id} data-reached={levelsWon + 1 >= firstLevel}>
      <Terrain id={id} />
      <svg className="map-road" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
        {["verge", "tarmac", "dashes"].map((layer) => (
          <path key={layer} d={road} className={layer} />
        ))}
      </svg>
      <header className="map-sign top-8 left-3">
        <h3 className="text-lg/5">{t(`campaign.regions.${id}`)}</h3>
        <p className="flex items-center gap-1 text-xs">
          {unlocks.map((monster) => (
            <MonsterArt key={monster} monster={monster} className="size-7" />
          ))}
          {t("campaign.unlocks", {
            beaten: String(beaten),
            names: format.list(unlocks.map((monster) => t(`monsters.${monster}.name`))),
          })}
        </p>
      </header>
      <div className="absolute bottom-1 left-[22%] grid -translate-x-1/2 justify-items-center">
        <MonsterArt monster={boss} mood={beaten ? "beaten" : "idle"} className="size-26" />
        <p className="map-label boss">
          {t("campaign.boss", { name: t(`monsters.${boss}.name`), beaten: String(beaten) })}
        </p>
      </div>
      <ol start={firstLevel}>
        {STOPS.map((at, index) => (
          <CityStop
            key={index}
            level={firstLevel + index}
            standing={standingOf(firstLevel + index, levelsWon)}
            at={at}
            onPress={() => onLevel(firstLevel + index)}
          />
        ))}
      </ol>
    </section>
  );
}

export function WorldMap(props: MapProps): ReactNode {
  return (
    <div className="card isolate overflow-clip bg-[#3aa3d6]">
      {REGIONS.map((region) => (
        <RegionPanel key={region.id} region={region} {...props} />
      ))}
    </div>
  );
}
