import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "./link";

interface PagerProps {
  /** What the list is called. */
  list: string;
  /** Null on the first page, and on the last. */
  first: string | null;
  next: string | null;
}

export function Pager({ list, first, next }: PagerProps): ReactNode {
  const t = useTranslations("pager");
  if (!first && !next) return null;
  return (
    <nav aria-label={t("label", { list })} className="mt-4 flex flex-wrap justify-center gap-3">
      {first && (
        <Link href={first} className="button">
          {t("first")}
        </Link>
      )}
      {next && (
        <Link href={next} className="button">
          {t("next")}
        </Link>
      )}
    </nav>
  );
}
