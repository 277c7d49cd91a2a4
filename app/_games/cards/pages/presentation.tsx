import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { GamePresentation } from "@/app/_ui/kit/game-presentation";
import { Thumbnail } from "../art/thumbnail";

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
