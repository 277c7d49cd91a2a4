import type { ReactNode } from "react";
import type { CardTypes } from "@/lib/games/cards/rules/schemas";
import { assistantSettings } from "@/lib/games/cards/server/settings";
import type { GameProps } from "@/app/_ui/game-ui";
import { LiveTable } from "../screens";

export function StoredGame(props: GameProps<CardTypes>): ReactNode {
  return <LiveTable {...props} answersQuestions={assistantSettings() !== null} />;
}
