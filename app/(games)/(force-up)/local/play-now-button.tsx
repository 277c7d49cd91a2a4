"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useStored } from "@/app/_ui/browser/use-stored";
import { Icon } from "@/app/_ui/kit/icon";
import { Link } from "@/app/_ui/kit/link";
import { PLAY_NOW } from "@/app/_ui/paths";
import type { LocalGame } from "./game";
import { GAME_KEY } from "./keys";

export function PlayNowButton({ className }: { className: string }): ReactNode {
  const t = useTranslations("force-up.local");
  // Only a label rests on this, so the front page does without the rules and their schemas.
  const [game] = useStored<Partial<LocalGame>>(GAME_KEY);
  const resumes = game?.state?.result === null && game.resigned === undefined;
  return (
    <Link href={PLAY_NOW} className={className}>
      <Icon name="play" className="size-6 fill-current!" />
      {t(resumes ? "resume" : "playNow")}
    </Link>
  );
}
