// The registry of rules, as the API shows it.
import { MOST_FAULTS } from "../../../platform/first-faults";
import { problem, type Problem } from "../../../platform/problem";
import { checkDefinition, faultsOfRule } from "../rules/check";
import type { Fault } from "../rules/faults";
import { KIND } from "../rules/limits";
import type { Use } from "../rules/parameters";
import { rulesIn } from "../rules/registry";
import { CATEGORIES, type Category } from "../rules/rule";
import type { RuleJson } from "./endpoints";

export function listRules(wanted: { category?: Category; name?: string }): RuleJson[] {
  return (wanted.category ? [wanted.category] : CATEGORIES)
    .flatMap(rulesIn)
    .filter(({ name }) => name === (wanted.name ?? name))
    .map(({ category, name, parameters }) => ({
      ...{ category, name },
      parameters: Object.entries(parameters).map(([name, rest]) => ({ name, ...rest })),
    }));
}

/** `root` is the request's field that the faults lie in. */
export function refusalFor(faults: Fault[], root = "definition"): Problem {
  const placed = faults
    .slice(0, MOST_FAULTS)
    .map((fault) => ({ ...fault, field: fault.field ? `${root}.${fault.field}` : root }));
  return problem("invalid-request", { kind: KIND, faults: placed });
}

export function validateRule(category: Category, use: Use): Problem | null {
  const faults = faultsOfRule(category, use);
  return faults.length > 0 ? refusalFor(faults, "rule") : null;
}

export function validateDefinition(json: unknown): Problem | null {
  const checked = checkDefinition(json);
  return checked.ok ? null : refusalFor(checked.faults);
}
