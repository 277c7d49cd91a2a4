import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ConfirmDialog } from "@/app/_ui/kit/dialog";

/** Asks before a new game takes the place of the unfinished one in this browser. */
export function ReplaceDialog(handlers: { onConfirm(): void; onClose(): void }): ReactNode {
  const t = useTranslations("cards.local.replace");
  return (
    <ConfirmDialog title={t("title")} keep={t("keep")} confirm={t("confirm")} {...handlers}>
      {t("text")}
    </ConfirmDialog>
  );
}
