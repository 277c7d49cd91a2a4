"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { LocalProps } from "@/app/_ui/game-ui";
import type { KeptGame } from "@/app/_ui/session/local/kept-game";
import { LocalScreen } from "@/app/_ui/session/local/local-screen";
import { useLocalSession } from "@/app/_ui/session/local/use-local-session";
import type { CityTypes } from "@/lib/games/city-destroyer/rules/schemas";
import { CITY_PATHS } from "../paths";
import { SessionTable } from "../table/session-table";
import { localCity } from "./game";

function LocalTable({ game, nodes }: LocalProps & { game: KeptGame<CityTypes> }): ReactNode {
  const back = { href: CITY_PATHS.home, label: useTranslations("city-destroyer.local")("back") };
  return <SessionTable session={useLocalSession(localCity, game, { nodes, back })} />;
}

export function LocalPlay({ nodes }: LocalProps): ReactNode {
  return <LocalScreen games={localCity} Table={LocalTable} nodes={nodes} />;
}
