import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { uiOf } from "@/app/_games/registry";
import type { SearchParams } from "@/app/_ui/paths";
import { titled } from "@/app/_ui/titled";
import { gameForPage } from "../load";

export const generateMetadata = titled("replay");

interface Props {
  params: Promise<{ id: string }>;
  searchParams: SearchParams;
}

export default async function ReplayPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { id } = await params;
  const asked = Math.max(0, Math.trunc(Number((await searchParams).turn)) || 0);
  const game = await gameForPage(id, "all", `/games/${id}/replay?turn=${asked}`);
  const ui = uiOf(game.kind);
  if (!ui || game.state === null) redirect(`/games/${id}`);
  return <ui.Replay game={game} turn={Math.min(asked, game.turn)} />;
}
