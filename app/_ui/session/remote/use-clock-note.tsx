import { useTranslations } from "next-intl";
import type { GameJson } from "@/lib/service/api/shapes";
import { goesOnWithout, isYourTurn } from "../../players";
import { Time } from "../../kit/time";
import type { NoteProps } from "../../table/note";

/** What the clock has to say in place of whose turn it is, if anything. */
export function useClockNote(
  game: GameJson,
  seatsPlaying = [...game.players.keys()],
): NoteProps | null {
  const t = useTranslations("clock.notes");
  const { clock, players, toMove, you } = game;
  const name = toMove.map((seat) => players[seat]?.username).join(", ");
  if (you !== null && !seatsPlaying.includes(you)) return null;
  const goesOn = goesOnWithout(game, seatsPlaying);
  if (clock?.overdue && isYourTurn(game))
    return { tone: "danger", title: t("late"), text: t(goesOn ? "lateOfSeveral" : "lateText") };
  if (clock?.overdue)
    return {
      title: t("overdue"),
      text: you !== null && t(goesOn ? "overdueOfSeveral" : "overdueText", { name }),
    };
  if (game.events?.at(-1)?.action.type === "reopen")
    return {
      title: t("reopened"),
      text: t("reopenedText", { name, yours: String(isYourTurn(game)) }),
    };
  const until = clock?.pausedUntil;
  if (!until || isYourTurn(game)) return null;
  return {
    title: t("away"),
    text: t.rich("awayText", { name, time: () => <Time at={until} /> }),
  };
}
