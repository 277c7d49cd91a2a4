import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "../kit/link";
import { playPath } from "../paths";

/** Warns that a new game in this browser ends the one that it holds. */
export function ReplacesNote({ kind }: { kind: string }): ReactNode {
  const t = useTranslations("opponent");
  const resume = (label: ReactNode): ReactNode => (
    <Link href={playPath(kind)} className="link">
      {label}
    </Link>
  );
  return <p className="text-sm text-muted">{t.rich("replaces", { resume })}</p>;
}
