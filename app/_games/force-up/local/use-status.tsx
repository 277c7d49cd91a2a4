import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { PERSON, tipsSince } from "@/app/_ui/local/local-game";
import type { NoteProps } from "@/app/_ui/table/note";
import { isDrafting, moverOf } from "@/lib/games/force-up/rules/state";
import { tipsByTurn } from "../board/frames";
import { describeEnding } from "../table/ending";
import { draftText, turnSummary } from "../table/notes";
import { narrate, type Names } from "../words";
import { isComputersTurn, outcomeOf, type LocalGame } from "./game";

function Dots(): ReactNode {
  return (
    <span className="flex h-4 items-center justify-center gap-1.5">
      {[0, 200, 400].map((delay) => (
        <span
          key={delay}
          className="size-2 animate-pulse rounded-full bg-accent"
          style={{ animationDelay: `${delay}ms`, animationDuration: "1s" }}
        />
      ))}
    </span>
  );
}

/** Whose turn it is, or how the game ended. */
export function useStatus(game: LocalGame, names: Names): NoteProps {
  const t = useTranslations("force-up");
  const computerText = useTranslations("computer");
  const { state, computer } = game;
  const tone = "accent";
  const outcome = outcomeOf(game);
  if (outcome) return { ...describeEnding(t, outcome, names, computer ? PERSON : null), tone };
  if (isComputersTurn(game)) return { title: computerText("thinking"), text: <Dots /> };
  const drafting = isDrafting(state) && draftText(t, state);
  if (!computer) {
    const title = t("notes.turnOf", { name: names[moverOf(state)] });
    return { title, tone, text: drafting || t("notes.yourTurnText") };
  }
  if (drafting) {
    const text = `${narrate(t, game.tips, names)} ${drafting}`;
    return { title: t("notes.yourPick"), tone, text };
  }
  const turns = tipsByTurn(tipsSince(game, 0));
  const usedPower = (turn: number): boolean =>
    Boolean(turns.get(turn)?.some((tip) => tip.type === "use"));
  if (usedPower(state.turn))
    return { title: t("notes.stillYourTurn"), tone, text: t("notes.stillYourTurnText") };
  // Whoever comes from the front page has read no rules, so the first turn says what to aim for.
  const text =
    state.turn > 2 || usedPower(state.turn - 1)
      ? turnSummary(t, turns.get(state.turn - 1), names)
      : t("local.firstTurn", { ...state.win });
  return { title: t("notes.yourTurn"), tone, text };
}
