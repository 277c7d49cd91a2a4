import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { MENU_ITEM, TableBar } from "@/app/_ui/table/table-bar";
import { STEPS } from "./steps";

interface LessonBarProps {
  index: number;
  passed: boolean;
  onOpen(index: number): void;
}

/** Shows how far the lesson has come. Its menu leads to any step. */
export function LessonBar({ index, passed, onOpen }: LessonBarProps): ReactNode {
  const t = useTranslations("force-up.lesson");
  const done = index + Number(passed);
  const label = t("progress", { step: index + 1, steps: STEPS.length });
  return (
    <TableBar
      title={t("title")}
      back={{ href: "/", label: t("leave") }}
      menu={() =>
        STEPS.map(({ name }, other) => (
          <button key={name} className={MENU_ITEM} onClick={() => onOpen(other)}>
            {t("menuStep", { step: other + 1, title: t(`steps.${name}.title`) })}
          </button>
        ))
      }
    >
      <div
        role="progressbar"
        className="lesson-progress"
        aria-label={t("title")}
        aria-valuemax={STEPS.length}
        aria-valuenow={done}
        aria-valuetext={label}
      >
        <span>{label}</span>
        <div>
          {STEPS.map(({ name }, other) => (
            <span
              key={name}
              data-done={other < done || undefined}
              data-now={other === index || undefined}
            />
          ))}
        </div>
      </div>
    </TableBar>
  );
}
