import { useStored } from "../browser/use-stored";

export type Check = (value: unknown) => boolean;

export function oneOf(options: readonly unknown[]): Check {
  return (value) => options.includes(value);
}

/** A form's last choices. One that fails its check, as an older release's may, gets its default. */
export function useRemembered<Choices extends object>(
  key: string,
  defaults: Choices,
  checks: Record<keyof Choices, Check>,
): [Choices, (changes: Partial<Choices>) => void] {
  const [stored, store] = useStored<Record<string, unknown>>(key);
  const fitting = Object.entries<Check>(checks)
    .filter(([field, fits]) => fits(stored?.[field]))
    .map(([field]) => [field, stored?.[field]]);
  const choices: Choices = { ...defaults, ...Object.fromEntries(fitting) };
  return [choices, (changes) => store({ ...choices, ...changes })];
}
