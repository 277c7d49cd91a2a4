import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { cardGames as rules } from "@/lib/games/cards";
import type { CardTypes, Settings, View } from "@/lib/games/cards/rules/schemas";
import { NO_DICE } from "@/lib/games/cards/rules/table";
import type { TermsProps } from "@/app/_ui/game-ui";
import { Explanation } from "../words/explanation";
import { useAbout } from "../words/use-about";

export function Title({ settings }: { settings: Settings }): ReactNode {
  return (
    <bdi className="wrap-anywhere">{useAbout()(settings.definition, settings.game!).name}</bdi>
  );
}

export function sampleView(settings: Settings): View {
  const seats = Array<object>(rules.seatCount(settings).min).fill({});
  return rules.view(rules.start(settings, seats as [], { dice: NO_DICE, now: 0 }).state, null);
}

export function Terms({ settings }: TermsProps<CardTypes>): ReactNode {
  const t = useTranslations("cards.pages");
  const format = useFormatter();
  const { definition: id, game, rounds, guests = [] } = settings;
  return (
    <>
      <p className="text-sm wrap-anywhere whitespace-pre-line text-muted">
        {useAbout()(id, game!).description}
      </p>
      <p className="font-display font-medium">
        {rounds ? t("rounds", { rounds }) : t("wholeGame")}{" "}
        {guests.length > 0 && t("guests", { names: format.list(guests.map(({ name }) => name)) })}
      </p>
      <details>
        <summary className="link mb-2">{t("everyRule")}</summary>
        <Explanation definition={game!} />
      </details>
    </>
  );
}
