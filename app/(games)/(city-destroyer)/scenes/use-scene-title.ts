import { useTranslations } from "next-intl";
import { MONSTERS } from "@/lib/games/city-destroyer/rules/names";
import { REGIONS } from "../regions";
import type { SceneId } from "./story";

export function useSceneTitle(): (id: SceneId) => string {
  const t = useTranslations("city-destroyer");
  return (id) => {
    if (id === "opening" || id === "ending") return t(`scenes.${id}.title`);
    const boss = REGIONS.find((region) => region.id === id)?.boss;
    const name = t(`monsters.${boss ?? MONSTERS.find((monster) => monster === id)!}.name`);
    return t(boss ? "scenes.meet" : "scenes.joins", { name });
  };
}
