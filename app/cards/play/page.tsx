import type { ReactNode } from "react";
import { cardsUi } from "@/app/_games/cards";
import { titled } from "@/app/_ui/server/titled";

export const generateMetadata = titled("cards");

export default function PlayPage(): ReactNode {
  return <cardsUi.Local nodes={null} />;
}
