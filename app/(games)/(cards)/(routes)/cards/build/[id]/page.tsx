import { headers } from "next/headers";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { Builder } from "@/app/(games)/(cards)/builder/builder";
import { builderPath } from "@/app/(games)/(cards)/paths";
import { titled } from "@/app/_ui/server/titled";
import { requirePlayer } from "@/app/_ui/server/viewer";
import { findDraft } from "@/lib/games/cards/server/drafts";
import { isId } from "@/lib/platform/db/ids";
import { shareOrigin } from "@/lib/platform/http/addresses";
import { isProblem } from "@/lib/platform/problem";

export const generateMetadata = titled("cards.titles.builder");

export default async function BuilderPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { id } = await params;
  if (!isId(id)) notFound();
  const draft = await findDraft(await requirePlayer(builderPath(id)), id);
  if (isProblem(draft)) notFound();
  return <Builder key={id} draft={draft} origin={shareOrigin(await headers())} />;
}
