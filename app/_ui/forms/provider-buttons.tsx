"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ProviderName } from "@/lib/service/accounts/providers";
import { startProviderSignIn } from "../browser/auth";
import { ErrorText } from "./fields";
import { useSubmit } from "./use-submit";

export function ProviderButtons({
  providers,
  next,
}: {
  providers: ProviderName[];
  next: string;
}): ReactNode {
  const t = useTranslations("login");
  const { button, run, error } = useSubmit();

  async function leaveFor(provider: string): Promise<void> {
    await run(async () => {
      const answer = await startProviderSignIn(provider, next);
      if (!answer.ok) return answer;
      window.location.assign(answer.body.url);
      // Not "leaving": the Back button may bring this page back just as it is.
      return "done";
    });
  }

  return (
    <>
      {providers.map(({ id, name }) => (
        <button key={id} type="button" className="button" {...button} onClick={() => leaveFor(id)}>
          {t("withProvider", { provider: name })}
        </button>
      ))}
      <ErrorText>{error}</ErrorText>
    </>
  );
}
