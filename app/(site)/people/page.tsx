import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { ApiForm } from "@/app/_ui/forms/api-form";
import { Link } from "@/app/_ui/kit/link";
import { Section } from "@/app/_ui/kit/section";
import { challengePath, profilePath } from "@/app/_ui/paths";
import { titled } from "@/app/_ui/server/titled";
import { requirePlayer } from "@/app/_ui/server/viewer";
import { markedName } from "@/lib/platform/i18n/player-names";
import { peopleOf } from "@/lib/service/people/relations";
import { RelationButton, type Step } from "./relation-button";

export const generateMetadata = titled("meta.pages.people");

export default async function PeoplePage(): Promise<ReactNode> {
  const t = await getTranslations("people");
  const people = await peopleOf(await requirePlayer("/people"));
  const known = [...people.requests, ...people.friends, ...people.asked];
  const groups: {
    group: Exclude<keyof typeof people, "bots">;
    names: string[];
    steps: Step[];
    playable?: true;
  }[] = [
    { group: "requests", names: people.requests, steps: ["decline", "accept"] },
    { group: "friends", names: people.friends, steps: [], playable: true },
    {
      group: "recent",
      names: people.recent.filter((name) => !known.includes(name)),
      steps: ["add"],
      playable: true,
    },
    { group: "asked", names: people.asked, steps: ["withdraw"] },
    { group: "blocked", names: people.blocked, steps: ["unblock"] },
  ];
  return (
    <div className="mx-auto grid max-w-xl grid-cols-1 gap-5">
      <h1 className="text-3xl sm:text-4xl">{t("title")}</h1>
      {groups.map(
        ({ group, names, steps, playable }) =>
          (names.length > 0 || group === "friends") && (
            <Section
              key={group}
              title={t(`groups.${group}`)}
              text={names.length === 0 && t("noFriends")}
            >
              <ul className="divide-y divide-line empty:hidden">
                {names.map((name) => (
                  <li
                    key={name}
                    className="flex flex-wrap items-center justify-end gap-2 py-2.5 text-sm"
                  >
                    <Link
                      href={profilePath(name)}
                      className="link mr-auto font-display text-lg wrap-anywhere"
                    >
                      <bdi>{markedName({ username: name, bot: people.bots?.includes(name) })}</bdi>
                    </Link>
                    {steps.map((step) => (
                      <RelationButton key={step} username={name} step={step} />
                    ))}
                    {playable && (
                      <Link
                        href={challengePath(name)}
                        className="button primary"
                        aria-label={t("about", { step: t("challenge"), name })}
                      >
                        {t("challenge")}
                      </Link>
                    )}
                  </li>
                ))}
              </ul>
            </Section>
          ),
      )}
      <Section title={t("find")}>
        <ApiForm
          path="me/people"
          fields={[{ name: "username", label: t("username") }]}
          fixed={{ action: "befriend" }}
          submit={t("ask")}
        />
      </Section>
    </div>
  );
}
