import { useTranslations } from "next-intl";
import { useMemo } from "react";
import { withShownNames, type Named } from "@/lib/platform/i18n/player-names";

/** `game`, with its computers and deleted players named in the reader's language. */
export function useShownNames<Game extends { players: Named[] }>(game: Game): Game {
  const t = useTranslations();
  return useMemo(() => withShownNames(t, game), [t, game]);
}
