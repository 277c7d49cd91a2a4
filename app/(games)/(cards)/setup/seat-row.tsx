import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ErrorText, NAME_INPUT } from "@/app/_ui/forms/fields";
import { LONGEST } from "@/lib/games/cards/rules/limits";

export const WAYS = ["link", "name", "computer", "screen"] as const;

export interface OtherSeat {
  by: (typeof WAYS)[number];
  name: string;
}

interface SeatRowProps {
  /** Counted from 1, with the challenger as the first. */
  number: number;
  seat: OtherSeat;
  /** The id of a list of names to suggest. */
  known: string;
  error?: string;
  onChange(seat: OtherSeat): void;
}

export function SeatRow({ number, seat, known, error, onChange }: SeatRowProps): ReactNode {
  const t = useTranslations("cards.setup");
  const isFriend = seat.by === "name";
  return (
    <div className="grid grid-cols-1 gap-2 sm:grid-cols-2">
      <label className="flex items-center gap-3">
        <span className="shrink-0 font-display font-medium">{t("player", { number })}</span>
        <select
          className="input"
          value={seat.by}
          onChange={(event) => onChange({ ...seat, by: event.target.value as OtherSeat["by"] })}
        >
          {WAYS.map((by) => (
            <option key={by} value={by}>
              {t(`ways.${by}`)}
            </option>
          ))}
        </select>
      </label>
      {(isFriend || seat.by === "screen") && (
        <input
          className="input"
          aria-label={t(isFriend ? "username" : "guestName", { number })}
          placeholder={t(isFriend ? "username" : "guestName", { number })}
          aria-invalid={Boolean(error)}
          required={isFriend}
          maxLength={isFriend ? undefined : LONGEST.word}
          list={isFriend ? known : undefined}
          value={seat.name}
          onChange={(event) => onChange({ ...seat, name: event.target.value })}
          {...NAME_INPUT}
        />
      )}
      <ErrorText>{error}</ErrorText>
    </div>
  );
}
