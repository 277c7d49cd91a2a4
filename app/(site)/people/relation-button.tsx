import { useTranslations, type Messages } from "next-intl";
import type { ReactNode } from "react";
import { PostButton } from "@/app/_ui/forms/post-button";
import type { RelationAction } from "@/lib/service/api/people";

export type Step = keyof Messages["people"]["steps"];

const ACTIONS: Record<Step, RelationAction> = {
  add: "befriend",
  accept: "befriend",
  decline: "unfriend",
  withdraw: "unfriend",
  remove: "unfriend",
  block: "block",
  unblock: "unblock",
};

export function RelationButton({ username, step }: { username: string; step: Step }): ReactNode {
  const t = useTranslations("people");
  const text = t(`steps.${step}`);
  return (
    <PostButton
      path="me/people"
      body={{ username, action: ACTIONS[step] }}
      label={t("about", { step: text, name: username })}
      tone={step === "block" ? "danger" : step === "accept" ? "primary" : undefined}
    >
      {text}
    </PostButton>
  );
}
