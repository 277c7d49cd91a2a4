import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CopyButton } from "@/app/_ui/kit/copy-button";

/** A secret of which the site keeps only a hash. */
export function ShownOnce({ text, secret }: { text: string; secret: string }): ReactNode {
  const t = useTranslations("account");
  return (
    <div className="grid gap-2 rounded-2xl border-2 border-accent p-3">
      <p role="status">{text}</p>
      <code className="break-all select-all">{secret}</code>
      <CopyButton text={secret} label={t("copy")} className="button primary" />
    </div>
  );
}
