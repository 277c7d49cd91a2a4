import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { titled } from "@/app/_ui/server/titled";
import { RecordPicker } from "./record-picker";

export const generateMetadata = titled("meta.pages.openRecord");

export default async function RecordsPage(): Promise<ReactNode> {
  const t = await getTranslations("records");
  return (
    <div className="mx-auto grid max-w-2xl grid-cols-1 gap-4">
      <h1 className="text-3xl sm:text-4xl">{t("open")}</h1>
      <p className="text-muted">{t("picker.lead")}</p>
      <noscript>{t("picker.needsScripts")}</noscript>
      <RecordPicker />
    </div>
  );
}
