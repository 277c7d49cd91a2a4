import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { titled } from "@/app/_ui/titled";
import { requirePlayer } from "@/app/_ui/viewer";
import { listTokens } from "@/lib/accounts/credentials";
import { hasPassword } from "@/lib/accounts/users";
import { PasswordForm } from "./password-form";
import { SignOutButton } from "./sign-out-button";
import { Tokens } from "./tokens";

export const generateMetadata = titled("account");

export default async function AccountPage(): Promise<ReactNode> {
  const t = await getTranslations("account");
  const player = await requirePlayer("/account");
  const [isSet, tokens] = await Promise.all([hasPassword(player), listTokens(player)]);
  return (
    <div className="mx-auto grid max-w-xl grid-cols-1 gap-5">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h1 className="text-3xl sm:text-4xl">
          <bdi>{player.username}</bdi>
        </h1>
        <SignOutButton />
      </div>
      <section className="card grid gap-4 p-5">
        <h2 className="text-xl">{t("password")}</h2>
        <PasswordForm username={player.username} isSet={isSet} />
      </section>
      <section className="card grid grid-cols-1 gap-4 p-5">
        <h2 className="text-xl">{t("tokens")}</h2>
        <Tokens tokens={tokens} />
      </section>
    </div>
  );
}
