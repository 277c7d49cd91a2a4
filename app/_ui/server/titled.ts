import type { Metadata } from "next";
import type { MessageKeys, Messages, NestedKeyOf } from "next-intl";
import { getTranslations } from "next-intl/server";
import type { Say } from "@/lib/engine/voice";

/** A page's `generateMetadata`, for a title that is always the same. */
export function titled(key: MessageKeys<Messages, NestedKeyOf<Messages>>): () => Promise<Metadata> {
  return async () => ({ title: ((await getTranslations()) as Say)(key) });
}
