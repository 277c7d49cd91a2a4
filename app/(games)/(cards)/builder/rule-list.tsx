// The forms for rules. They know no rule by name: all of it comes from the registry.
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Icon } from "@/app/_ui/kit/icon";
import type { Use } from "@/lib/games/cards/rules/parameters";
import { findRule } from "@/lib/games/cards/rules/registry";
import type { Category } from "@/lib/games/cards/rules/rule";
import { isUse, NESTED, type Path } from "@/lib/games/cards/rules/walk";
import { useWording } from "../words/use-wording";
import { idOf, isWithin, moved, useEditor } from "./editing";
import { FaultText, ValueField, type FieldProps } from "./fields";
import { OrderButtons } from "./order-buttons";
import { RulePicker } from "./rule-picker";

interface RuleProps {
  category: Category;
  use: Use;
  path: Path;
}

function RuleForm({ category, use, path }: RuleProps): ReactNode {
  const t = useTranslations("cards.builder");
  const { edit } = useEditor();
  const wording = useWording();
  const parameters = findRule(category, use.rule)?.parameters;
  if (!parameters) return <FaultText path={[...path, "rule"]} />;
  const strays = Object.keys(use).filter(
    (name) => name !== "rule" && !Object.hasOwn(parameters, name),
  );
  return (
    <div className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,8.5rem),1fr))] gap-2.5 sm:grid-cols-[repeat(auto-fill,minmax(min(100%,11rem),1fr))]">
      {Object.entries(parameters).map(([name, parameter]) => {
        const named = wording.parameter(name);
        const label =
          parameter.optional && parameter.type !== "flag" ? t("optional", { label: named }) : named;
        const field = { label, path: [...path, name], value: use[name] };
        const inner = NESTED[parameter.type];
        return inner ? (
          <RuleList
            key={name}
            {...field}
            category={inner}
            single={parameter.type === "condition"}
            isInner
          />
        ) : (
          <ValueField key={name} {...field} parameter={parameter} />
        );
      })}
      {strays.map((name) => (
        <div key={name} className="col-span-full">
          <FaultText path={[...path, name]} />
          <button
            id={idOf([...path, name])}
            className="link wrap-anywhere"
            onClick={() => edit([...path, name], undefined)}
          >
            {t("remove", { name })}
          </button>
        </div>
      ))}
    </div>
  );
}

interface RuleCardProps extends RuleProps {
  isOpen: boolean;
  onToggle(): void;
  /** Keeps it open, or mending its last fault would close it in mid-word. */
  onEdit(): void;
  tools: ReactNode;
}

/** A sentence that opens into its form. One with a fault is open, so that the field can be reached. */
function RuleCard({ isOpen, onToggle, onEdit, tools, ...rule }: RuleCardProps): ReactNode {
  const { category, use, path } = rule;
  const wording = useWording();
  return (
    <li
      onChange={onEdit}
      id={idOf(path)}
      tabIndex={-1}
      className={`grid grid-cols-1 gap-2 rounded-xl border bg-panel p-2 sm:px-3 ${isOpen ? "border-accent-lip" : "border-line"}`}
    >
      <div className="relative">
        <button
          className="w-full cursor-pointer text-left wrap-anywhere"
          aria-expanded={isOpen}
          onClick={onToggle}
        >
          <span className="flex min-h-9 items-center pr-28 font-display font-semibold text-accent">
            {wording.rule(category, use.rule)}
          </span>
          <span className="block text-sm first-letter:uppercase">
            {isOpen ? wording.hint(category, use.rule) : wording.describe(category, use)}
          </span>
        </button>
        <div className="absolute top-0 right-0">{tools}</div>
      </div>
      <FaultText path={path} />
      {isOpen && <RuleForm {...rule} />}
    </li>
  );
}

interface RuleListProps extends FieldProps {
  category: Category;
  /** The value is one rule, or none, in place of a list. */
  single?: boolean;
  isInner?: boolean;
}

export function RuleList({
  label,
  path,
  value,
  category,
  single,
  isInner,
}: RuleListProps): ReactNode {
  const t = useTranslations("cards.builder");
  const { edit, faults } = useEditor();
  const wording = useWording();
  const [isPicking, setPicking] = useState(false);
  const [opened, setOpened] = useState<number | null>(null);
  // A file may have anything here. What has the wrong shape shows as a fault, and can be replaced.
  const given: unknown = single ? [value] : value;
  const uses = Array.isArray(given) && given.every(isUse) ? given : [];
  const change = (next: Use[], open: number | null): void => (
    edit(path, single ? next[0] : next),
    setOpened(open)
  );
  return (
    <div
      role="group"
      aria-label={label}
      id={single && uses.length > 0 ? undefined : idOf(path)}
      tabIndex={-1}
      className="col-span-full grid grid-cols-1 gap-2"
    >
      <p
        className={`first-letter:uppercase ${isInner ? "text-sm text-muted" : "font-display text-lg font-semibold"}`}
      >
        {label}
      </p>
      <ol className="grid grid-cols-1 gap-2 empty:hidden">
        {uses.map((use, index) => {
          const at = single ? path : [...path, index];
          const isFaulty = faults.some(({ field }) => isWithin(field, at));
          const tools = (
            <OrderButtons
              name={wording.rule(category, use.rule)}
              {...{ index, length: uses.length }}
              onMove={(by) => change(moved(uses, index, by), null)}
              onRemove={() => change(uses.toSpliced(index, 1), null)}
            />
          );
          return (
            <RuleCard
              key={index}
              onEdit={() => setOpened(index)}
              {...{ category, use, tools }}
              path={at}
              isOpen={isFaulty || opened === index}
              onToggle={() => setOpened(opened === index ? null : index)}
            />
          );
        })}
      </ol>
      {!(single && uses.length > 0) && (
        <>
          <FaultText path={path} />
          <button
            className="button min-h-9 justify-self-start py-1 text-left text-sm"
            onClick={() => setPicking(true)}
          >
            <Icon name="plus" className="size-4" />
            {t(`add.${category}`)}
          </button>
        </>
      )}
      {isPicking && (
        <RulePicker
          title={t(`add.${category}`)}
          category={category}
          onClose={() => setPicking(false)}
          onPick={(use) => (setPicking(false), change([...uses, use], uses.length))}
        />
      )}
    </div>
  );
}
