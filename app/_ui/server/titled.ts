import type { Metadata } from "next";
import type { Messages } from "next-intl";
import { getTranslations } from "next-intl/server";

/** A page's `generateMetadata`, for a title that is always the same. */
export function titled(page: keyof Messages["meta"]["pages"]): () => Promise<Metadata> {
  return async () => ({ title: (await getTranslations("meta.pages"))(page) });
}
