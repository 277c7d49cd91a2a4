import { useTranslations } from "next-intl";
import { isShipped } from "@/lib/games/cards/shipped/names";

interface About {
  name: string;
  description: string;
}

/** A game's name and description: in the reader's language if it comes with the site. */
export function useAbout(): (id: string, written: About) => About {
  const t = useTranslations("cards.shipped");
  return (id, written) =>
    isShipped(id) ? { name: t(`${id}.name`), description: t(`${id}.description`) } : written;
}
