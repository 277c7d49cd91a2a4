import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { useEffect, type ComponentType, type ReactNode } from "react";
import type { GameTypes } from "@/lib/engine/game";
import { useHydrated } from "../../browser/use-browser";
import type { LocalProps } from "../../game-ui";
import { newGamePath } from "../../paths";
import type { KeptGame } from "./kept-game";
import { useLocalGame, type LocalGames } from "./local-games";

interface LocalScreenProps<
  T extends GameTypes,
  Game extends KeptGame<T>,
> extends Partial<LocalProps> {
  games: LocalGames<T, Game>;
  Table: ComponentType<LocalProps & { game: Game }>;
}

/** The game that this browser holds. Without one, it leads to the set-up. */
export function LocalScreen<T extends GameTypes, Game extends KeptGame<T>>({
  games,
  Table,
  nodes = null,
}: LocalScreenProps<T, Game>): ReactNode {
  const t = useTranslations("local");
  const router = useRouter();
  const { rules } = games;
  const game = useLocalGame(games);
  const isMissing = useHydrated() && !game;
  useEffect(() => {
    if (isMissing) router.replace(newGamePath(rules.kind, { by: "computer" }));
  }, [isMissing, router, rules]);
  if (game) return <Table key={game.seed} {...{ game, nodes }} />;
  return (
    <main className="grid min-h-dvh place-content-center p-4">
      <noscript>{t("needsScripts")}</noscript>
    </main>
  );
}
