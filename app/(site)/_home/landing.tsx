import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { OTHER_UIS, uiOf } from "@/app/(games)/registry";
import { GameMessages } from "@/app/_ui/messages/sent-messages";
import { MAIN_KIND } from "@/lib/games/main-kind";

export function Landing(): ReactNode {
  const t = useTranslations("home");
  const main = uiOf(MAIN_KIND)!;
  return (
    <div className="grid gap-14">
      <GameMessages kind={MAIN_KIND}>
        <main.Feature />
      </GameMessages>
      <div className="grid grid-cols-1 gap-5">
        <h2 className="text-2xl">{t("moreGames")}</h2>
        {OTHER_UIS.map((ui) => (
          <ui.Feature key={ui.kind} />
        ))}
      </div>
    </div>
  );
}
