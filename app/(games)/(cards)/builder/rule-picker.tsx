import type { ReactNode } from "react";
import { Dialog } from "@/app/_ui/kit/dialog";
import type { Parameter, Use } from "@/lib/games/cards/rules/parameters";
import { rulesIn } from "@/lib/games/cards/rules/registry";
import type { Category, Rule } from "@/lib/games/cards/rules/rule";
import { useWording } from "../words/use-wording";

/** A group or a word is left open, since only the author can know it. */
function initialOf(parameter: Parameter): unknown {
  if (parameter.optional) return undefined;
  if (parameter.type === "number") return parameter.initial;
  if (parameter.type === "choice") return parameter.options[0];
  return ["conditions", "actions", "ranks"].includes(parameter.type) ? [] : undefined;
}

function newUse({ name, parameters }: Rule): Use {
  const values = Object.entries(parameters).map(([key, parameter]) => [key, initialOf(parameter)]);
  return { rule: name, ...Object.fromEntries(values.filter(([, value]) => value !== undefined)) };
}

interface RulePickerProps {
  title: string;
  category: Category;
  onPick(use: Use): void;
  onClose(): void;
}

/** Every rule of a category that the registry has. */
export function RulePicker({ title, category, onPick, onClose }: RulePickerProps): ReactNode {
  const wording = useWording();
  return (
    <Dialog wide {...{ title, onClose }}>
      <div className="grid grid-cols-1 gap-2 sm:grid-cols-2">
        {rulesIn(category).map((rule) => (
          <button
            key={rule.name}
            className="button flex-col items-start justify-start gap-1 py-2.5 text-left"
            onClick={() => onPick(newUse(rule))}
          >
            {wording.rule(category, rule.name)}
            <span className="font-sans text-sm font-normal text-muted">
              {wording.hint(category, rule.name)}
            </span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
