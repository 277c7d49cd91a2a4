import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Dialog } from "@/app/_ui/kit/dialog";
import { Icon } from "@/app/_ui/kit/icon";
import type { ProgressJson } from "@/lib/games/city-destroyer/server/endpoints";
import { scenesReached, type SceneId } from "./story";
import { useSceneTitle } from "./use-scene-title";

interface SceneListProps {
  progress?: ProgressJson;
  onChoose(scene: SceneId): void;
  onClose(): void;
}

export function SceneList({ progress, onChoose, onClose }: SceneListProps): ReactNode {
  const t = useTranslations("city-destroyer.scenes");
  const titleOf = useSceneTitle();
  return (
    <Dialog title={t("list")} onClose={onClose}>
      {scenesReached(progress).map((id) => (
        <button key={id} className="button justify-start" onClick={() => onChoose(id)}>
          <Icon name="play" />
          {titleOf(id)}
        </button>
      ))}
      <p className="text-sm text-muted">{t("more")}</p>
    </Dialog>
  );
}
