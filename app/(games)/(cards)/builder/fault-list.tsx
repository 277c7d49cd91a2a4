import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Definition } from "@/lib/games/cards/rules/definition";
import { usesOf } from "@/lib/games/cards/rules/walk";
import type { Loose } from "../words/loose";
import { useWording } from "../words/use-wording";
import { isWithin, useEditor } from "./editing";
import { placeOf, usePlaceTitle, type Place } from "./places";

const MOST_LISTED = 6;

/** Each fault with its stage, rule and field. Pressing one leads there. */
export function FaultList({
  definition,
  places,
  onGo,
}: {
  definition: Definition;
  places: Place[];
  onGo(field: string): void;
}): ReactNode {
  const t = useTranslations("cards.builder");
  const causes = useTranslations("cards.faults") as unknown as Loose;
  const { faults } = useEditor();
  const wording = useWording();
  const titleOf = usePlaceTitle();
  const uses = faults.length > 0 ? [...usesOf(definition)] : [];

  function trailTo(field: string): string {
    const inner = uses.findLast(({ path }) => isWithin(field, path));
    const name = inner && field.split(".")[inner.path.length];
    return [
      titleOf(placeOf(places, field)),
      inner && wording.rule(inner.category, inner.use.rule),
      name && wording.parameter(name),
    ]
      .filter(Boolean)
      .join(" › ");
  }
  return (
    <section className="card grid grid-cols-1 gap-2 p-3 text-sm" aria-label={t("faults")}>
      <p
        role="status"
        className={`font-display text-base font-semibold ${faults.length > 0 ? "text-danger" : "text-accent"}`}
      >
        {t("toMend", { count: faults.length })}
      </p>
      {faults.slice(0, MOST_LISTED).map(({ field, code, values }) => (
        <button
          key={field + code}
          className="cursor-pointer text-left wrap-anywhere"
          onClick={() => onGo(field)}
        >
          <span className="link block">{trailTo(field)}</span>
          {causes(code, values)}
        </button>
      ))}
    </section>
  );
}
