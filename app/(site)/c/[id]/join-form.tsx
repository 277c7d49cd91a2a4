"use client";

import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { post } from "@/app/_ui/browser/api";
import { reloadAt, signIn, signUp } from "@/app/_ui/browser/auth";
import { randomHex } from "@/app/_ui/browser/random";
import { ErrorText, Option } from "@/app/_ui/forms/fields";
import { LOGIN_FIELDS, LoginFields, loginFrom } from "@/app/_ui/forms/login-fields";
import { useSubmit } from "@/app/_ui/forms/use-submit";

const SEAT_FIELD = "seat.";

interface JoinFormProps {
  challengeId: string;
  signedIn: boolean;
  /** The player that the challenge names, who has an account already. */
  invited: string | null;
  /** The game's own inputs for a seat. */
  children: ReactNode;
}

function seatFrom(data: FormData): object {
  const fields = [...data].filter(([name]) => name.startsWith(SEAT_FIELD));
  return Object.fromEntries(fields.map(([name, value]) => [name.slice(SEAT_FIELD.length), value]));
}

/** Makes an account if need be, and accepts, with one press. */
export function JoinForm({ challengeId, signedIn, invited, children }: JoinFormProps): ReactNode {
  const t = useTranslations("invitation");
  const router = useRouter();
  const [isNew, setIsNew] = useState(invited === null);
  const submission = useSubmit(LOGIN_FIELDS);

  const join = submission.onSubmit(async (data) => {
    const entered = signedIn || (await (isNew ? signUp : signIn)(loginFrom(data)));
    if (entered !== true && !entered.ok) return entered;
    const body = { seat: seatFrom(data), nonce: randomHex(16) };
    const answer = await post<{ gameId: string | null }>(`challenges/${challengeId}/accept`, body);
    if (!answer.ok) {
      // They may be signed in now, or the challenge may have gone.
      if (answer.problem) router.refresh();
      return answer;
    }
    reloadAt(answer.body.gameId ? `/games/${answer.body.gameId}` : `/c/${challengeId}`);
    return "leaving";
  });

  return (
    <form method="post" className="grid grid-cols-1 gap-4" onSubmit={join}>
      {!signedIn && invited === null && (
        <div role="radiogroup" aria-label={t("account")} className="grid grid-cols-2 gap-2">
          <Option name="account" checked={isNew} onChange={() => setIsNew(true)}>
            {t("newHere")}
          </Option>
          <Option name="account" checked={!isNew} onChange={() => setIsNew(false)}>
            {t("haveAccount")}
          </Option>
        </div>
      )}
      {!signedIn && (
        <LoginFields isNew={isNew} submission={submission} username={invited ?? undefined} />
      )}
      {children}
      <ErrorText>{submission.error}</ErrorText>
      <button className="button primary large" {...submission.button}>
        {t("accept")}
      </button>
    </form>
  );
}
