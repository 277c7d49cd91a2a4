// What the note under a puzzle's board says.
import type { NoteProps } from "@/app/_ui/table/note";
import type { PowerAction } from "@/lib/games/force-up/rules/schemas";
import type { Puzzle } from "@/lib/games/force-up/study/puzzles";
import type { Turn } from "../table/use-turn";
import { describeAction, type Translate } from "../words";

/** The most that the player has asked for. */
export type Help = "none" | "hint" | "solution";

function listOf(t: Translate, actions: PowerAction[]): string {
  return actions.map((action) => describeAction(t, action)).join(", ");
}

export function turnNote(
  t: Translate,
  { state, solution }: Puzzle,
  turn: Turn,
  help: Help,
): NoteProps {
  const { actions, position, ready } = turn;
  const powers = solution.length;
  if (help === "solution") return { title: t("puzzles.solutionTitle"), text: listOf(t, solution) };
  if (position.result?.winner === 0) {
    const text = t(actions.length > powers ? "puzzles.solvedLong" : "puzzles.solvedShort", {
      powers,
      used: actions.length,
    });
    return { title: t("puzzles.solved"), tone: "accent", text };
  }
  if (position.result)
    return { title: t("notes.losing"), tone: "danger", text: t("puzzles.goBack") };
  if (ready.size === 0) return { title: t("puzzles.stuck"), text: t("puzzles.goBack") };
  if (help === "hint") {
    const power = t(`powers.${solution[0]!.type}.name`);
    return {
      title: t("puzzles.hint"),
      tone: "accent",
      text: t("puzzles.hintText", { power, powers }),
    };
  }
  if (actions.length > 0)
    return { title: t("puzzles.notYet"), text: t("puzzles.soFar", { list: listOf(t, actions) }) };
  return {
    title: t("puzzles.task"),
    text: t("puzzles.taskText", {
      color: t(`colors.${state.colors[0]}`),
      oblong: String(state.win.rows !== state.win.cols),
      win: t("size", { ...state.win }),
      powers,
    }),
  };
}
