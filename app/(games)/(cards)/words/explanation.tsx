import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { cardsOf, JOKER, ladderOf, type Rank } from "@/lib/games/cards/rules/cards";
import type { Definition, Phase, Round } from "@/lib/games/cards/rules/definition";
import type { Use } from "@/lib/games/cards/rules/parameters";
import type { Category } from "@/lib/games/cards/rules/rule";
import { useWording } from "./use-wording";
import { useWords } from "./use-words";

export function Clauses({
  title,
  category,
  uses,
}: {
  title: string;
  category: Category;
  uses: Use[];
}): ReactNode {
  const { describe } = useWording();
  if (uses.length === 0) return null;
  return (
    <div>
      <p className="text-sm text-muted">{title}</p>
      <ul className="grid list-disc gap-1 pl-5 wrap-anywhere">
        {uses.map((use, index) => (
          <li key={index} className="first-letter:uppercase">
            {describe(category, use)}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="grid gap-2 border-l-2 border-line pl-3">
      <p className="font-display text-lg font-semibold wrap-anywhere">{title}</p>
      {children}
    </div>
  );
}

function PhaseRules({ phase }: { phase: Phase }): ReactNode {
  const t = useTranslations("cards.explain");
  return (
    <Part title={t("phase", { name: useWords().word(phase.name) })}>
      <Clauses title={t("when")} category="condition" uses={phase.when ? [phase.when] : []} />
      <Clauses title={t("beforePhase")} category="computer" uses={phase.before} />
      <Clauses title={t("actions")} category="player" uses={phase.actions} />
      <Clauses title={t("conditions")} category="condition" uses={phase.conditions} />
      <Clauses title={t("afterPhase")} category="computer" uses={phase.after} />
    </Part>
  );
}

function RoundRules({ round: { name, before, turn, after } }: { round: Round }): ReactNode {
  const t = useTranslations("cards.explain");
  return (
    <Part title={t("round", { name: useWords().word(name) })}>
      <Clauses title={t("beforeRound")} category="computer" uses={before} />
      {!turn.off && (
        <>
          <Clauses title={t("beforeTurn")} category="computer" uses={turn.before} />
          {turn.phases.map(
            (phase, index) => !phase.off && <PhaseRules key={index} phase={phase} />,
          )}
          <Clauses title={t("afterTurn")} category="computer" uses={turn.after} />
        </>
      )}
      <Clauses title={t("afterRound")} category="computer" uses={after} />
    </Part>
  );
}

/** The whole of a game's rules, worked out from its definition. */
export function Explanation({ definition: { deck, game } }: { definition: Definition }): ReactNode {
  const t = useTranslations("cards.explain");
  const format = useFormatter();
  const { rank } = useWords();
  const ranks = [...ladderOf(deck), ...(deck.jokers > 0 ? [JOKER] : [])];
  const points = ranks.flatMap((name) => {
    const worth = deck.points[name as Rank];
    return worth ? t("worth", { rank: rank(name), points: worth }) : [];
  });
  return (
    <div className="grid gap-3">
      <p>
        {t("deck", { count: cardsOf(deck).length, ranks: format.list(ranks.map(rank)) })}{" "}
        {points.length > 0 && t("points", { points: format.list(points) })}
      </p>
      <Clauses title={t("beforeGame")} category="computer" uses={game.before} />
      {game.rounds.map((round, index) => !round.off && <RoundRules key={index} round={round} />)}
      <Clauses title={t("afterGame")} category="computer" uses={game.after} />
      {game.mostRounds && <p>{t("end", { rounds: game.mostRounds, wins: game.wins })}</p>}
      <p className="text-sm text-muted">{t("always")}</p>
    </div>
  );
}
