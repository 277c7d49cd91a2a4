import { useTranslations } from "next-intl";
import type { GameJson } from "@/lib/service/api/shapes";
import { isComputerThinking, isYourTurn } from "../players";
import type { NoteProps } from "./note";

/** What to say in place of whose turn it is, while the reader waits for a computer. */
export function useComputerNote(game: GameJson): NoteProps | null {
  const t = useTranslations("computer");
  if (!isComputerThinking(game) || isYourTurn(game)) return null;
  return { title: t("thinking"), text: t("thinkingText") };
}
