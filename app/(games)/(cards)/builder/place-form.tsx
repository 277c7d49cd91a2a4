import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/app/_ui/kit/icon";
import { JOKER, ladderOf, type Rank } from "@/lib/games/cards/rules/cards";
import { FIELDS, newPhase, newRound, type Definition } from "@/lib/games/cards/rules/definition";
import type { Parameter } from "@/lib/games/cards/rules/parameters";
import type { Path, PlacedStage } from "@/lib/games/cards/rules/walk";
import { useWording } from "../words/use-wording";
import { useWords } from "../words/use-words";
import { moved, useEditor } from "./editing";
import { FaultText, FlagField, TextField, ValueField } from "./fields";
import { OrderButtons } from "./order-buttons";
import { usePlaceTitle, type Place } from "./places";
import { RuleList } from "./rule-list";

function Values({
  parameters,
  values,
  path,
}: {
  parameters: Record<string, Parameter>;
  values: Record<string, unknown>;
  path: Path;
}): ReactNode {
  const wording = useWording();
  return (
    <div className="grid grid-cols-2 gap-3 sm:grid-cols-3">
      {Object.entries(parameters).map(([name, parameter]) => (
        <ValueField
          key={name}
          label={wording.parameter(name)}
          path={[...path, name]}
          value={values[name]}
          parameter={parameter}
        />
      ))}
    </div>
  );
}

function BasicsForm({
  definition: { name, description, players },
}: {
  definition: Definition;
}): ReactNode {
  const t = useTranslations("cards.builder");
  return (
    <>
      <TextField label={t("name")} path={["name"]} value={name} />
      <TextField label={t("description")} path={["description"]} value={description} lines={5} />
      <Values parameters={FIELDS.players} values={players} path={["players"]} />
    </>
  );
}

function DeckForm({ definition: { deck } }: { definition: Definition }): ReactNode {
  const t = useTranslations("cards.builder");
  const words = useWords();
  const { faults } = useEditor();
  const inPlay = [...ladderOf(deck), ...(deck.jokers > 0 ? [JOKER] : [])];
  const faulty = Object.keys(deck.points).filter((rank) =>
    faults.some(({ field }) => field === `deck.points.${rank}`),
  );
  return (
    <>
      <Values parameters={FIELDS.deck} values={deck} path={["deck"]} />
      <fieldset className="grid min-w-0 grid-cols-4 gap-2 sm:grid-cols-7">
        <legend className="mb-2 text-lg">{t("points")}</legend>
        {[...new Set([...inPlay, ...faulty])].map((rank) => (
          <ValueField
            key={rank}
            label={words.rank(rank)}
            path={["deck", "points", rank]}
            value={deck.points[rank as Rank]}
            parameter={FIELDS.points}
          />
        ))}
      </fieldset>
    </>
  );
}

interface FormProps {
  definition: Definition;
  onGo(field: string): void;
}

/** The rounds of the game or the phases of a turn, to be put in order, removed and added to. */
function InnerStages({ place, onGo }: { place: PlacedStage; onGo: FormProps["onGo"] }): ReactNode {
  const t = useTranslations("cards.builder");
  const drafts = useTranslations("cards.drafts");
  const { edit } = useEditor();
  const { word } = useWords();
  if (place.level !== "game" && place.level !== "turn") return null;
  const list = place.level === "game" ? "rounds" : "phases";
  const path = [...place.path, list];
  const stages = (place.stage as unknown as Record<string, { name: string }[]>)[list]!;
  function add(): void {
    const phase = drafts("newPhase");
    edit(path, [
      ...stages,
      list === "rounds" ? newRound(drafts("newRound"), phase) : newPhase(phase),
    ]);
    onGo([...path, stages.length, "name"].join("."));
  }
  return (
    <div role="group" aria-label={t(`lists.${list}`)} className="grid grid-cols-1 gap-2">
      <p className="font-display text-lg font-semibold">{t(`lists.${list}`)}</p>
      {stages.map(({ name }, index) => (
        <div
          key={index}
          className="flex items-center rounded-xl border border-line bg-panel p-1 pl-3"
        >
          <button
            className="link min-h-9 grow truncate text-left"
            onClick={() => onGo([...path, index].join("."))}
          >
            {t("numbered", { number: index + 1, name: word(name) })}
          </button>
          <OrderButtons
            name={word(name)}
            index={index}
            length={stages.length}
            onMove={(by) => edit(path, moved(stages, index, by))}
            onRemove={() => edit(path, stages.toSpliced(index, 1))}
          />
        </div>
      ))}
      <button className="button min-h-9 justify-self-start text-sm" onClick={add}>
        <Icon name="plus" className="size-4" />
        {t(`add.${list}`)}
      </button>
    </div>
  );
}

function StageForm({ place, definition, onGo }: FormProps & { place: PlacedStage }): ReactNode {
  const t = useTranslations("cards.builder");
  const { stage, path, level } = place;
  const listAt = (
    name: "before" | "after" | "when" | "actions" | "conditions",
  ): Parameters<typeof FlagField>[0] => ({
    label: t(`lists.${name}`, { level }),
    path: [...path, name],
    value: (stage as Record<string, unknown>)[name],
  });
  return (
    <>
      <FaultText path={path} />
      {"name" in stage && (
        <TextField label={t("name")} path={[...path, "name"]} value={stage.name} />
      )}
      {level === "phase" && <RuleList {...listAt("when")} category="condition" single />}
      <RuleList {...listAt("before")} category="computer" />
      <InnerStages {...{ place, onGo }} />
      {level === "phase" && (
        <>
          <RuleList {...listAt("actions")} category="player" />
          <RuleList {...listAt("conditions")} category="condition" />
          <TextField label={t("hint")} path={[...path, "hint"]} value={stage.hint} />
        </>
      )}
      <RuleList {...listAt("after")} category="computer" />
      {level === "game" && <Values parameters={FIELDS.game} values={definition.game} path={path} />}
      <FlagField label={t("off")} path={[...path, "off"]} value={stage.off} />
    </>
  );
}

export function PlaceForm({ place, ...form }: FormProps & { place: Place }): ReactNode {
  const t = useTranslations("cards.builder");
  return (
    <section className="grid grid-cols-1 content-start gap-5" aria-labelledby="place">
      <div>
        <h2 id="place" tabIndex={-1} className="scroll-mt-16 text-2xl outline-none">
          {usePlaceTitle()(place)}
        </h2>
        <p className="text-sm text-muted">{t(`hints.${place.level}`)}</p>
      </div>
      {"stage" in place ? (
        <StageForm place={place} {...form} />
      ) : place.level === "deck" ? (
        <DeckForm {...form} />
      ) : (
        <BasicsForm {...form} />
      )}
    </section>
  );
}
