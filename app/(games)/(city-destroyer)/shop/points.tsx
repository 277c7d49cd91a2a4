import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

export function Points({ points }: { points: number }): ReactNode {
  const t = useTranslations("city-destroyer.points");
  return (
    <span className="inline-flex items-center gap-1 font-display font-semibold whitespace-nowrap text-ink">
      <svg viewBox="0 0 20 20" className="size-[1.1em]" aria-hidden>
        <circle cx={10} cy={10} r={9} fill="#ffc93c" stroke="#b97a12" strokeWidth={2} />
        <path d="M6 14V9h3V5h4v6h1v3z" fill="#b97a12" />
      </svg>
      {t("count", { points })}
    </span>
  );
}
