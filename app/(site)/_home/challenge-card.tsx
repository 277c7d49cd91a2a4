import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { uiOf } from "@/app/_games/registry";
import { PostButton } from "@/app/_ui/forms/post-button";
import { Link } from "@/app/_ui/link";
import { Time } from "@/app/_ui/time";
import type { ChallengeJson } from "@/lib/api/shapes";

export function ChallengeCard({ challenge }: { challenge: ChallengeJson }): ReactNode {
  const t = useTranslations("home");
  const { id, seats, you, rematch } = challenge;
  const ui = uiOf(challenge.kind);
  const sent = you === 0;
  const name = seats[sent ? 1 : 0]?.username;
  const heading = !name
    ? t("byLink")
    : t(sent ? "sentTo" : rematch ? "rematchFrom" : "from", { name });
  return (
    <li className="card grid content-between gap-3 p-4">
      <div>
        <h3 className="text-lg">{heading}</h3>
        <p className="flex flex-wrap justify-between gap-x-3 text-sm text-muted">
          <span>{ui && <ui.Title settings={challenge.settings} />}</span>
          <Time at={challenge.createdAt} />
        </p>
      </div>
      <div className="grid grid-cols-2 gap-2">
        <Link href={`/c/${id}`} className={sent ? "button" : "button primary"}>
          {t(sent ? "showLink" : "seeTerms")}
        </Link>
        <PostButton path={`challenges/${id}/${sent ? "cancel" : "decline"}`}>
          {t(sent ? "cancel" : "decline")}
        </PostButton>
      </div>
    </li>
  );
}
