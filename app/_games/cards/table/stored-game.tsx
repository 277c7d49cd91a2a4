import type { ReactNode } from "react";
import type { CardTypes } from "@/lib/games/cards/rules/schemas";
import { config } from "@/lib/platform/config";
import type { GameProps } from "../../../_ui/game-ui";
import { LiveTable } from "../screens";

export function StoredGame(props: GameProps<CardTypes>): ReactNode {
  return <LiveTable {...props} answersQuestions={config().assistant !== null} />;
}
