"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { ApiForm } from "@/app/_ui/forms/api-form";
import { PostButton } from "@/app/_ui/forms/post-button";
import { Time } from "@/app/_ui/kit/time";
import type { TokenInfo } from "@/lib/service/accounts/credentials";
import { Group, Option } from "@/app/_ui/forms/fields";
import { SCOPES, type Scope } from "@/lib/service/accounts/scopes";
import { ShownOnce } from "./shown-once";

export function Tokens({ tokens }: { tokens: TokenInfo[] }): ReactNode {
  const t = useTranslations("account");
  const [widest, setWidest] = useState<Scope>("play");
  const [created, setCreated] = useState<{ id: string; token: string } | null>(null);
  return (
    <>
      <Group legend={t("scope.legend")}>
        <div className="grid grid-cols-3 gap-2">
          {SCOPES.map((scope) => (
            <Option
              key={scope}
              name="scope"
              className="px-1"
              checked={scope === widest}
              onChange={() => setWidest(scope)}
            >
              {t(`scope.${scope}`)}
            </Option>
          ))}
        </div>
      </Group>
      <ApiForm
        fixed={{ scopes: SCOPES.slice(0, SCOPES.indexOf(widest) + 1) }}
        path="me/tokens"
        fields={[{ name: "name", label: t("tokenName"), required: false }]}
        submit={t("createToken")}
        onAnswer={setCreated}
      />
      {created && tokens.some(({ id }) => id === created.id) && (
        <ShownOnce text={t("copyToken")} secret={created.token} />
      )}
      <ul className="divide-y divide-line empty:hidden">
        {tokens.map(({ id, name, scopes, createdAt }) => (
          <li key={id} className="flex items-center justify-between gap-3 py-3">
            <div className="min-w-0">
              <bdi className="block truncate font-medium">{name || t("unnamed")}</bdi>
              <p className="text-sm text-muted">
                <Time at={createdAt} /> <span className="font-mono">{scopes.join(", ")}</span>
              </p>
            </div>
            <PostButton
              removes
              path={`me/tokens/${id}`}
              tone="danger"
              label={t("revokeNamed", { name: name || t("unnamed") })}
            >
              {t("revoke")}
            </PostButton>
          </li>
        ))}
      </ul>
    </>
  );
}
