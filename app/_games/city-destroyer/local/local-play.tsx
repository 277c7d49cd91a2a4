"use client";

import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { useEffect, type ReactNode } from "react";
import { useHydrated } from "@/app/_ui/browser/use-browser";
import { newGamePath } from "@/app/_ui/paths";
import { KIND } from "@/lib/games/city-destroyer/rules/names";
import type { LocalProps } from "../../../_ui/game-ui";
import { localSlot } from "./game";
import { LocalTable } from "./local-table";

/** The game in this browser, with no account and no server. Without one, it leads to the set-up. */
export function LocalPlay({ nodes }: LocalProps): ReactNode {
  const t = useTranslations("city-destroyer.local");
  const router = useRouter();
  const game = localSlot.useGame();
  const isMissing = useHydrated() && !game;
  useEffect(() => {
    if (isMissing) router.replace(newGamePath(KIND, { by: "computer" }));
  }, [isMissing, router]);
  if (game) return <LocalTable key={game.seed} {...{ game, nodes }} />;
  return (
    <main className="grid min-h-dvh place-content-center p-4">
      <noscript>{t("needsScripts")}</noscript>
    </main>
  );
}
