import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ApiForm } from "@/app/_ui/forms/api-form";
import { PostButton } from "@/app/_ui/forms/post-button";
import { Section } from "@/app/_ui/kit/section";
import { Time } from "@/app/_ui/kit/time";
import type { VacationJson } from "@/lib/service/api/clocks";

const SUGGESTED_DAYS = 7;

export function Vacation({ vacation: { until, daysLeft } }: { vacation: VacationJson }): ReactNode {
  const t = useTranslations("vacation");
  if (until) {
    return (
      <Section title={t("away")} text={t.rich("awayText", { time: () => <Time at={until} /> })}>
        <PostButton removes path="me/vacation" tone="primary">
          {t("end")}
        </PostButton>
      </Section>
    );
  }
  const max = Math.ceil(daysLeft);
  return (
    <Section title={t("title")} text={t("text", { days: Math.round(daysLeft * 10) / 10 })}>
      {max > 0 && (
        <ApiForm
          path="me/vacation"
          fields={[
            {
              name: "days",
              label: t("days"),
              type: "number",
              min: 1,
              max,
              defaultValue: Math.min(SUGGESTED_DAYS, max),
            },
          ]}
          submit={t("start")}
        />
      )}
    </Section>
  );
}
