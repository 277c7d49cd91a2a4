// The inputs for a definition's plain values. Each shows the fault at its own path.
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { JOKER, RANKS } from "@/lib/games/cards/rules/cards";
import type { Parameter } from "@/lib/games/cards/rules/parameters";
import type { Path } from "@/lib/games/cards/rules/walk";
import type { Loose } from "../words/loose";
import { useWording } from "../words/use-wording";
import { useWords } from "../words/use-words";
import { idOf, useEditor } from "./editing";

export interface FieldProps {
  label: string;
  path: Path;
  value: unknown;
}

function useFaultAt(path: Path): string | undefined {
  const t = useTranslations("cards.faults") as unknown as Loose;
  const fault = useEditor().faults.find(({ field }) => field === path.join("."));
  return fault && t(fault.code, fault.values);
}

export function FaultText({ path }: { path: Path }): ReactNode {
  const text = useFaultAt(path);
  return (
    text && (
      <p id={`${idOf(path)}-fault`} className="text-sm font-medium wrap-anywhere text-danger">
        {text}
      </p>
    )
  );
}

type InputProps = {
  id: string;
  className: string;
  "aria-invalid": boolean;
  "aria-describedby"?: string;
};

function Labelled({
  label,
  path,
  children,
}: Omit<FieldProps, "value"> & { children(props: InputProps): ReactNode }): ReactNode {
  const id = idOf(path);
  const isFaulty = useFaultAt(path) !== undefined;
  return (
    <div className="grid min-w-0 grid-cols-1 content-start gap-1">
      <label htmlFor={id} className="text-sm text-muted first-letter:uppercase">
        {label}
      </label>
      {children({
        id,
        className: "input",
        "aria-invalid": isFaulty,
        "aria-describedby": isFaulty ? `${id}-fault` : undefined,
      })}
      <FaultText path={path} />
    </div>
  );
}

export function TextField({ value, lines, ...field }: FieldProps & { lines?: number }): ReactNode {
  const { edit } = useEditor();
  const Input = lines ? "textarea" : "input";
  return (
    <Labelled {...field}>
      {(props) => (
        <Input
          {...props}
          className={lines ? "input py-2" : "input"}
          rows={lines}
          autoComplete="off"
          value={typeof value === "string" ? value : ""}
          onChange={(event) => edit(field.path, event.target.value, true)}
        />
      )}
    </Labelled>
  );
}

function NumberField({
  value,
  parameter,
  ...field
}: FieldProps & { parameter: Extract<Parameter, { type: "number" }> }): ReactNode {
  const { edit } = useEditor();
  const { min, max, optional } = parameter;
  // What is typed stays on show for as long as it means the value: a field can be empty on the way to a number.
  const [typed, setTyped] = useState<string | null>(null);
  const meaning = (text: string): number | undefined =>
    text === "" && optional ? undefined : Number(text) || 0;
  const text =
    typed !== null && meaning(typed) === value
      ? typed
      : typeof value === "number"
        ? String(value)
        : "";
  return (
    <Labelled {...field}>
      {(props) => (
        <input
          {...props}
          type="number"
          {...{ min, max }}
          value={text}
          onChange={({ target }) => (
            setTyped(target.value),
            edit(field.path, meaning(target.value), true)
          )}
        />
      )}
    </Labelled>
  );
}

function SelectField({
  value,
  options,
  optional,
  ...field
}: FieldProps & { options: [string, string][]; optional?: boolean }): ReactNode {
  const t = useTranslations("cards.builder");
  const { edit } = useEditor();
  const current = typeof value === "string" ? value : "";
  const isListed = options.some(([name]) => name === current);
  return (
    <Labelled {...field}>
      {(props) => (
        <select
          {...props}
          value={current}
          onChange={(event) => edit(field.path, event.target.value || undefined)}
        >
          {(optional || current === "") && (
            <option value="">{t(optional ? "notSet" : "choose")}</option>
          )}
          {!isListed && current !== "" && <option>{current}</option>}
          {options.map(([name, label]) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

export function FlagField({ label, path, value }: FieldProps): ReactNode {
  const { edit } = useEditor();
  return (
    <div className="col-span-full">
      <label className="flex min-h-9 items-center gap-2">
        <input
          id={idOf(path)}
          type="checkbox"
          className="size-5 shrink-0 accent-accent"
          checked={Boolean(value)}
          onChange={(event) => edit(path, event.target.checked || undefined)}
        />
        <span className="first-letter:uppercase">{label}</span>
      </label>
      <FaultText path={path} />
    </div>
  );
}

function RanksField({
  label,
  path,
  value,
  optional,
}: FieldProps & { optional?: boolean }): ReactNode {
  const t = useTranslations("cards.words");
  const { edit } = useEditor();
  const words = useWords();
  // A deck has a field of its own for jokers.
  const all: string[] = path[0] === "deck" ? [...RANKS] : [...RANKS, JOKER];
  const isOn = (rank: string): boolean => Array.isArray(value) && value.includes(rank);
  function toggle(rank: string): void {
    const next = all.filter((each) => isOn(each) !== (each === rank));
    edit(path, next.length === 0 && optional ? undefined : next);
  }
  return (
    <fieldset id={idOf(path)} tabIndex={-1} className="col-span-full min-w-0">
      <legend className="mb-1 font-sans text-sm font-normal text-muted first-letter:uppercase">
        {label}
      </legend>
      <div className="flex flex-wrap gap-1">
        {all.map((rank) => (
          <label key={rank} className="option min-h-9 min-w-9 px-1.5 py-0 has-checked:text-accent">
            <input
              type="checkbox"
              aria-label={words.rank(rank)}
              checked={isOn(rank)}
              onChange={() => toggle(rank)}
            />
            {rank === JOKER ? words.rank(rank) : t("index", { rank })}
          </label>
        ))}
      </div>
      <FaultText path={path} />
    </fieldset>
  );
}

/** For any parameter that holds no other rule. */
export function ValueField({
  parameter,
  ...field
}: FieldProps & { parameter: Parameter }): ReactNode {
  const { tags } = useEditor();
  const { option } = useWording();
  const { word } = useWords();
  const { optional } = parameter;
  switch (parameter.type) {
    case "number":
      return <NumberField {...field} parameter={parameter} />;
    case "group":
      return (
        <SelectField {...field} optional={optional} options={tags.map((tag) => [tag, word(tag)])} />
      );
    case "choice":
      return (
        <SelectField
          {...field}
          optional={optional}
          options={parameter.options.map((name) => [name, option(name)])}
        />
      );
    case "flag":
      return <FlagField {...field} />;
    case "ranks":
      return <RanksField {...field} optional={optional} />;
    default:
      return <TextField {...field} />;
  }
}
