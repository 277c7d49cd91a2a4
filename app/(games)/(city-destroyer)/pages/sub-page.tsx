import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/app/_ui/kit/icon";
import { Link } from "@/app/_ui/kit/link";
import { CITY_PATHS } from "../paths";

interface SubPageProps {
  title: string;
  narrow?: boolean;
  children: ReactNode;
}

/** A page under the game's home, with the way back to it. */
export function SubPage({ title, narrow, children }: SubPageProps): ReactNode {
  const t = useTranslations("city-destroyer");
  return (
    <div className={`mx-auto grid grid-cols-1 gap-5 ${narrow ? "max-w-xl" : "max-w-4xl"}`}>
      <div>
        <Link
          href={CITY_PATHS.home}
          className="-ml-1 inline-flex min-h-11 items-center rounded-lg font-display font-medium text-accent"
        >
          <Icon name="back" />
          {t("name")}
        </Link>
        <h1 className="text-3xl sm:text-4xl">{title}</h1>
      </div>
      {children}
    </div>
  );
}
