import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { uiOf } from "@/app/_games/registry";
import { opponentsOf } from "@/app/_ui/players";
import { UnreadableGame } from "@/app/_ui/table/unreadable-game";
import type { GameJson } from "@/lib/api/shapes";
import { gameForPage } from "./load";

interface Props {
  params: Promise<{ id: string }>;
}

async function gameOf({ params }: Props): Promise<GameJson> {
  const { id } = await params;
  return gameForPage(id, "latest", `/games/${id}`);
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const t = await getTranslations("table");
  return { title: t("title", { name: opponentsOf(await gameOf(props)) }) };
}

export default async function GamePage(props: Props): Promise<ReactNode> {
  const game = await gameOf(props);
  const ui = uiOf(game.kind);
  if (!ui || game.state === null) return <UnreadableGame initial={game} />;
  return <ui.Game key={game.id} game={game} />;
}
