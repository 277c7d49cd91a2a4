"use client";

import type { ReactNode } from "react";
import type { GameProps } from "@/app/_ui/game-ui";
import { useRemoteSession } from "@/app/_ui/session/remote/use-remote-session";
import { seatsPlaying } from "@/lib/games/cards/rules/engine";
import type { CardTypes } from "@/lib/games/cards/rules/schemas";
import { namesOf } from "../felt/use-result";
import { PlayTable } from "./play-table";

export function LiveTable({
  answersQuestions,
  ...props
}: GameProps<CardTypes> & { answersQuestions: boolean }): ReactNode {
  const session = useRemoteSession(props, {
    names: ({ players, settings }) => namesOf(players, settings),
    seatsPlaying,
  });
  const gameId = answersQuestions && session.you !== null ? props.game.id : undefined;
  return <PlayTable {...{ session, gameId }} />;
}
