import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { GamePresentation } from "@/app/_ui/kit/game-presentation";
import { Link } from "@/app/_ui/kit/link";
import { Thumbnail } from "../art/thumbnail";
import { LIBRARY_PATH, setUpPath } from "../paths";

export function CardsPresentation({
  heading,
  children,
}: {
  heading: "h1" | "h2";
  children: ReactNode;
}): ReactNode {
  const t = useTranslations("cards");
  return (
    <GamePresentation
      heading={heading}
      name={t("name")}
      lead={t("pages.lead")}
      picture={<Thumbnail size={160} />}
    >
      {children}
    </GamePresentation>
  );
}

export function Feature(): ReactNode {
  const t = useTranslations("cards.pages");
  return (
    <CardsPresentation heading="h2">
      <Link href={setUpPath("rummy", { by: "computer" })} className="button">
        {t("playRummy")}
      </Link>
      <Link href={LIBRARY_PATH} className="button">
        {t("open")}
      </Link>
    </CardsPresentation>
  );
}
