import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import { notFound } from "next/navigation";
import { cache, type ReactNode } from "react";
import { PublishedGame } from "@/app/(games)/(cards)/pages/game-page";
import { currentPlayer } from "@/app/_ui/server/viewer";
import type { PublishedJson } from "@/lib/games/cards/server/endpoints";
import { findPublished } from "@/lib/games/cards/server/library";
import { isShipped } from "@/lib/games/cards/shipped/names";

interface Props {
  params: Promise<{ id: string }>;
}

const gameAt = cache(
  async (id: string): Promise<PublishedJson> =>
    (await findPublished(id, (await currentPlayer())?.id)) ?? notFound(),
);

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const t = await getTranslations("cards.shipped");
  const { id, name, visibility } = await gameAt((await params).id);
  return {
    title: isShipped(id) ? t(`${id}.name`) : name,
    robots: { index: visibility === "listed" },
  };
}

export default async function CardGamePage({ params }: Props): Promise<ReactNode> {
  const game = await gameAt((await params).id);
  return <PublishedGame game={game} isOwn={game.author === (await currentPlayer())?.username} />;
}
