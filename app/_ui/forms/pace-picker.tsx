import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ClockTerms } from "@/lib/service/api/shapes";
import { TurnTime } from "../kit/clock-terms";
import { Group, Option } from "./fields";
import { oneOf, useRemembered } from "./use-remembered";

const DAY = 86_400;
const TURN_TIMES = [300, DAY, 3 * DAY, 7 * DAY, 14 * DAY, null];
const MANNERS = ["friendly", "strict", "rated"] as const;

interface Pace {
  turnSeconds: number | null;
  manner: (typeof MANNERS)[number];
}

const DEFAULT_PACE: Pace = { turnSeconds: 3 * DAY, manner: "friendly" };
const PACE_CHECKS = { turnSeconds: oneOf(TURN_TIMES), manner: oneOf(MANNERS) };

/** The clock and rating of a new game of any kind: the form's part, and the challenge's fields. */
export function usePace({ canBeRated = true } = {}): {
  picker: ReactNode;
  terms: { clock: ClockTerms | null; rated: boolean };
} {
  const [wanted, save] = useRemembered("set-up:pace", DEFAULT_PACE, PACE_CHECKS);
  const manners = MANNERS.filter((manner) => canBeRated || manner !== "rated");
  const pace: Pace = manners.includes(wanted.manner) ? wanted : { ...wanted, manner: "strict" };
  const clock =
    pace.turnSeconds === null
      ? null
      : { turnSeconds: pace.turnSeconds, strict: pace.manner !== "friendly" };
  return {
    picker: <PacePicker pace={pace} manners={manners} onChange={save} />,
    terms: { clock, rated: clock !== null && pace.manner === "rated" },
  };
}

function PacePicker({
  pace,
  manners,
  onChange,
}: {
  pace: Pace;
  manners: Pace["manner"][];
  onChange(pace: Pace): void;
}): ReactNode {
  const t = useTranslations("clock");
  const timed = pace.turnSeconds !== null;
  return (
    <div className="grid gap-x-10 gap-y-6 sm:grid-cols-2">
      <Group legend={t("turnTime")}>
        <div className="grid grid-cols-3 gap-2">
          {TURN_TIMES.map((turnSeconds) => (
            <Option
              key={turnSeconds}
              name="turn-time"
              checked={turnSeconds === pace.turnSeconds}
              onChange={() => onChange({ ...pace, turnSeconds })}
            >
              {turnSeconds === null ? t("none") : <TurnTime seconds={turnSeconds} />}
            </Option>
          ))}
        </div>
      </Group>
      <Group legend={t("manner")}>
        <div className="grid auto-cols-fr grid-flow-col gap-2">
          {manners.map((manner) => (
            <Option
              key={manner}
              name="manner"
              disabled={!timed}
              checked={timed && manner === pace.manner}
              onChange={() => onChange({ ...pace, manner })}
            >
              {t(`${manner}.label`)}
            </Option>
          ))}
        </div>
        <p className="min-h-10 text-sm text-muted">
          {t(timed ? `${pace.manner}.text` : "noneText")}
        </p>
      </Group>
    </div>
  );
}
