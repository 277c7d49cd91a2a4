"use client";

import { useTranslations } from "next-intl";
import { useSearchParams } from "next/navigation";
import { useEffect, type ReactNode } from "react";
import { useHydrated } from "@/app/_ui/browser/use-browser";
import { Icon } from "@/app/_ui/kit/icon";
import { Link } from "@/app/_ui/kit/link";
import { PERSON } from "@/app/_ui/local/local-game";
import { LEVELS } from "@/lib/engine/computer";
import type { LocalProps } from "../../../_ui/game-ui";
import { DEFAULT_CHOICES } from "../setup/choices";
import { isUnderWay, type LocalTerms } from "./game";
import { LocalTable } from "./local-table";
import { NewGameForm } from "./new-game-form";
import { readLocalGame, startLocalGame, useLocalGame } from "./storage";

const FIRST_GAME: LocalTerms = {
  settings: { preset: "quick", first: PERSON },
  colors: DEFAULT_CHOICES.colors,
  computer: LEVELS[0],
};

/** The game in this browser, with no account and no server. `?now` starts one unless one is on. */
export function LocalPlay({ nodes }: LocalProps): ReactNode {
  const t = useTranslations("force-up.local");
  const game = useLocalGame();
  const hydrated = useHydrated();
  const atOnce = useSearchParams().has("now");

  useEffect(() => {
    if (!hydrated || !atOnce) return;
    if (!isUnderWay(readLocalGame())) startLocalGame(FIRST_GAME);
    // Otherwise a reload after the game would start the next one.
    history.replaceState(null, "", location.pathname);
  }, [hydrated, atOnce]);

  if (game && (!atOnce || isUnderWay(game)))
    return <LocalTable key={game.seed} {...{ game, nodes }} />;
  return (
    <main className="grid min-h-dvh content-center p-4">
      {hydrated && !atOnce && (
        <div className="card mx-auto grid w-full max-w-sm gap-2 p-5 pt-3">
          <div className="flex items-center">
            <Link href="/" className="icon-button -ml-3" aria-label={t("back")}>
              <Icon name="back" className="size-6" />
            </Link>
            <h1 className="text-2xl">{t("newGame")}</h1>
          </div>
          <NewGameForm previous={null} />
        </div>
      )}
      <noscript className="text-center">{t("needsScripts")}</noscript>
    </main>
  );
}
