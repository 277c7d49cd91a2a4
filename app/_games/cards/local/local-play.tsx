"use client";

import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { useEffect, type ReactNode } from "react";
import { useHydrated } from "@/app/_ui/browser/use-browser";
import { newGamePath } from "@/app/_ui/paths";
import { KIND } from "@/lib/games/cards/rules/limits";
import { localSlot } from "./game";
import { LocalTable } from "./local-table";

/** The game in this browser, with no account and no server. Without one, it leads to the set-up. */
export function LocalPlay(): ReactNode {
  const t = useTranslations("cards.local");
  const router = useRouter();
  const game = localSlot.useGame();
  const isMissing = useHydrated() && !game;
  useEffect(() => {
    if (isMissing) router.replace(newGamePath(KIND, { by: "computer" }));
  }, [isMissing, router]);
  return game ? (
    <LocalTable key={game.seed} game={game} />
  ) : (
    <noscript>{t("needsScripts")}</noscript>
  );
}
