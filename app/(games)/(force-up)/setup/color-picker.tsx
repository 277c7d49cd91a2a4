import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Group, Option } from "@/app/_ui/forms/fields";
import { COLORS, type Color } from "@/lib/games/force-up/rules/names";
import { Block } from "../board/block";

interface ColorPickerProps {
  legend: string;
  name: string;
  value: Color;
  taken?: (Color | undefined)[];
  /** Without it, the form reads the choice when it is sent. */
  onChange?(color: Color): void;
}

export function ColorPicker({
  legend,
  name,
  value,
  taken = [],
  onChange,
}: ColorPickerProps): ReactNode {
  const t = useTranslations("force-up");
  return (
    <Group legend={legend}>
      <div className="grid max-w-sm grid-cols-6 gap-1.5">
        {COLORS.map((color) => (
          <Option
            key={color}
            name={name}
            value={color}
            className="aspect-square p-0"
            aria-label={t(`colors.${color}`)}
            title={t(`colors.${color}`)}
            disabled={taken.includes(color)}
            {...(onChange
              ? { checked: color === value, onChange: () => onChange(color) }
              : { defaultChecked: color === value })}
          >
            <Block color={color} className="text-[2.1rem]" />
          </Option>
        ))}
      </div>
    </Group>
  );
}
