import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "../kit/icon";

interface StepperProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

export function Stepper({ label, value, min, max, onChange }: StepperProps): ReactNode {
  const t = useTranslations("common");
  const step = (by: 1 | -1): ReactNode => {
    const allowed = value + by >= min && value + by <= max;
    return (
      <button
        type="button"
        className="button w-11 shrink-0 px-0"
        aria-label={t(by === 1 ? "more" : "fewer", { label })}
        aria-disabled={!allowed}
        data-repeats
        onClick={() => allowed && onChange(value + by)}
      >
        <Icon name={by === 1 ? "plus" : "minus"} />
      </button>
    );
  };
  return (
    <div role="group" aria-label={label} className="flex items-center gap-1">
      <span className="grow">{label}</span>
      {step(-1)}
      <output className="w-9 shrink-0 text-center font-display text-xl font-semibold">
        {value}
      </output>
      {step(1)}
    </div>
  );
}
