"use client";

import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { post, remove } from "@/app/_ui/api";
import { CopyButton } from "@/app/_ui/copy-button";
import { ErrorText, Field } from "@/app/_ui/forms/fields";
import { useSubmit } from "@/app/_ui/forms/use-submit";
import { Time } from "@/app/_ui/time";
import type { TokenInfo } from "@/lib/accounts/credentials";

interface NewToken {
  id: string;
  token: string;
}

export function Tokens({ tokens }: { tokens: TokenInfo[] }): ReactNode {
  const t = useTranslations("account");
  const router = useRouter();
  const [created, setCreated] = useState<NewToken | null>(null);
  const { busy, run, onSubmit, errorAt, error } = useSubmit(["name"]);

  const create = onSubmit(async (data) => {
    const answer = await post<NewToken>("me/tokens", Object.fromEntries(data));
    if (!answer.ok) return answer;
    setCreated(answer.body);
    router.refresh();
    return "done";
  });
  const revoke = (id: string): Promise<void> =>
    run(async () => {
      const answer = await remove(`me/tokens/${id}`);
      if (!answer.ok) return answer;
      if (created?.id === id) setCreated(null);
      router.refresh();
      return "done";
    });

  return (
    <>
      <p className="text-muted">{t("tokensText")}</p>
      <form method="post" className="grid gap-3" onSubmit={create}>
        <Field
          key={created?.id}
          label={t("tokenName")}
          name="name"
          autoComplete="off"
          error={errorAt("name")}
        />
        <button className="button" disabled={busy}>
          {t("createToken")}
        </button>
      </form>
      <ErrorText>{error}</ErrorText>
      {created && (
        <div className="grid gap-2 rounded-2xl border-2 border-accent p-3">
          <p role="status">{t("copyToken")}</p>
          <code className="break-all select-all">{created.token}</code>
          <CopyButton text={created.token} label={t("copy")} className="button primary" />
        </div>
      )}
      <ul className="divide-y divide-line empty:hidden">
        {tokens.map(({ id, name, createdAt }) => (
          <li key={id} className="flex items-center justify-between gap-3 py-3">
            <div className="min-w-0">
              <bdi className="block truncate font-medium">{name || t("unnamed")}</bdi>
              <p className="text-sm text-muted">
                <Time at={createdAt} />
              </p>
            </div>
            <button
              className="button danger"
              aria-label={t("revokeNamed", { name: name || t("unnamed") })}
              disabled={busy}
              onClick={() => revoke(id)}
            >
              {t("revoke")}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
