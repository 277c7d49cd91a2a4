import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/app/_ui/kit/icon";
import { shownName } from "@/lib/platform/i18n/player-names";
import type { ChallengeJson } from "@/lib/service/api/shapes";

/** Who has sat down at a table of more than two, and who is missing. */
export function SeatList({ seats }: Pick<ChallengeJson, "seats">): ReactNode {
  const t = useTranslations();
  return (
    <ul aria-label={t("invitation.seats")} className="grid grid-cols-1 gap-1 font-display">
      {seats.map(({ username, computer, bot, accepted }, seat) => {
        const name = username && shownName(t, { username, computer, bot });
        return (
          <li key={seat} className={`flex items-center gap-2 ${accepted ? "" : "text-muted"}`}>
            <Icon name={accepted ? "check" : "person"} />
            <bdi className="truncate">
              {accepted
                ? name
                : name
                  ? t("invitation.seatInvited", { name })
                  : t("invitation.seatOpen")}
            </bdi>
          </li>
        );
      })}
    </ul>
  );
}
