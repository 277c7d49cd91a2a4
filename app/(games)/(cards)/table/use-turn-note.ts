import { useFormatter, useTranslations } from "next-intl";
import type { NoteProps } from "@/app/_ui/table/note";
import { moversTable, unmetConditions } from "@/lib/games/cards/rules/moves";
import type { Loose } from "../words/loose";
import { useWording } from "../words/use-wording";
import { useWords } from "../words/use-words";
import type { Turn } from "./use-turn";

/** What the player to move is told: why that was refused, or what is still missing. */
export function useTurnNote(): (turn: Turn) => NoteProps {
  const t = useTranslations("cards.table");
  const refusals = useTranslations("cards.refusals") as unknown as Loose;
  const format = useFormatter();
  const { describe } = useWording();
  const { word, hint } = useWords();
  return ({ tried: { state }, refusal, offers, exits }) => {
    if (state.unopened) return { title: t("unopened"), text: t("unopenedText") };
    if (refusal) {
      const musts = offers.flatMap(({ use: { must } }) =>
        must ? describe("condition", must as never) : [],
      );
      const rule = format.list(new Set(musts), { type: "disjunction" });
      const text =
        refusal === "against-rule"
          ? t("against", { rule })
          : refusal === "choose-first"
            ? t("chooseFirst")
            : refusals(refusal);
      return { title: t("refused"), tone: "danger", text };
    }
    const seen = moversTable(state);
    const unmet = format.list(unmetConditions(seen).map((use) => describe("condition", use)));
    const missing = hint(seen.phase.hint?.trim() ?? "") || t("unmet", { unmet });
    const mustPass = exits.some(({ type }) => type === "pass");
    return {
      title: t("yourTurn", { phase: word(seen.phase.name) }),
      tone: "accent",
      text: mustPass ? t("mustPass") : unmet ? missing : t("mayFinish"),
    };
  };
}
