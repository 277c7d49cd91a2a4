// One change to a draft, with whatever has to follow from it.
import type { Definition } from "@/lib/games/cards/rules/definition";
import { usesOf, type Path } from "@/lib/games/cards/rules/walk";

/** `undefined` removes a field. */
function withValue<Inside>(inside: Inside, [key, ...rest]: Path, value: unknown): Inside {
  if (key === undefined) return value as Inside;
  if (Array.isArray(inside))
    return inside.with(Number(key), withValue(inside[Number(key)], rest, value)) as Inside;
  const fields = inside as Record<string, unknown>;
  const entries = Object.entries({ ...fields, [key]: withValue(fields[key], rest, value) });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined)) as Inside;
}

/** Every field that names a new group, or every one that refers to a group. */
function fieldsOf(definition: Definition, type: "tag" | "group"): { path: Path; tag: unknown }[] {
  return [...usesOf(definition)].flatMap(({ use, rule, path }) =>
    Object.entries(rule?.parameters ?? {}).flatMap(([name, parameter]) =>
      parameter.type === type ? { path: [...path, name], tag: use[name] } : [],
    ),
  );
}

/** The rules that use a group follow its new name, unless another group has either name. */
export function changed(definition: Definition, path: Path, value: unknown): Definition {
  const next = withValue(definition, path, value);
  const names = fieldsOf(definition, "tag");
  const renamed = names.find((field) => String(field.path) === String(path));
  if (typeof renamed?.tag !== "string") return next;
  if (names.some((field) => field !== renamed && [renamed.tag, value].includes(field.tag)))
    return next;
  return fieldsOf(definition, "group")
    .filter(({ tag }) => tag === renamed.tag)
    .reduce((before, field) => withValue(before, field.path, value), next);
}
