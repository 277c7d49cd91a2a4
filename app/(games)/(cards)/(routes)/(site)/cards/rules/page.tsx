import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LIBRARY_PATH } from "@/app/(games)/(cards)/paths";
import { Link } from "@/app/_ui/kit/link";
import { titled } from "@/app/_ui/server/titled";

export const generateMetadata = titled("cards.titles.rules");

const PARTS = ["table", "turn", "leaving", "stages", "groups", "first", "sharing"] as const;

export default function CardRulesPage(): ReactNode {
  const t = useTranslations("cards.guide");
  return (
    <div className="mx-auto grid max-w-3xl gap-5">
      <h1 className="text-3xl sm:text-4xl">{t("title")}</h1>
      {PARTS.map((part) => (
        <section key={part}>
          <h2 className="text-xl">{t(`${part}.title`)}</h2>
          <p className="mt-1 whitespace-pre-line text-muted">{t(`${part}.text`)}</p>
        </section>
      ))}
      <Link href={LIBRARY_PATH} className="button primary justify-self-start">
        {t("toLibrary")}
      </Link>
    </div>
  );
}
