"use client";

import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { useEffect, useState, type ReactNode } from "react";
import {
  canPush,
  currentSubscription,
  isForKey,
  isIphoneInBrowser,
  renewPush,
  turnPushOff,
  turnPushOn,
} from "@/app/_ui/browser/push";
import { useBrowserFact } from "@/app/_ui/browser/use-browser";
import { ErrorText } from "@/app/_ui/forms/fields";
import { useSubmit } from "@/app/_ui/forms/use-submit";

export function PushSwitch({
  publicKey,
  endpoints,
}: {
  publicKey: string;
  endpoints: string[];
}): ReactNode {
  const t = useTranslations("channels.push");
  const router = useRouter();
  const { button, run, error } = useSubmit();
  const [on, setOn] = useState(false);
  const [refused, setRefused] = useState(false);
  const insecure = useBrowserFact(() => !isSecureContext);
  const iphone = useBrowserFact(isIphoneInBrowser);
  const unable = useBrowserFact(() => !canPush());
  useEffect(() => {
    void currentSubscription().then((own) =>
      setOn(own !== null && isForKey(own, publicKey) && endpoints.includes(own.endpoint)),
    );
  }, [endpoints, publicKey]);
  useEffect(() => {
    void renewPush(publicKey).then((renewed) => renewed && router.refresh());
  }, [publicKey, router]);

  const toggle = (): Promise<void> =>
    run(async () => {
      const answer = on ? await turnPushOff() : await turnPushOn(publicKey).catch(() => null);
      setRefused(answer === null);
      router.refresh();
      return answer && !answer.ok ? answer : "done";
    });

  if (insecure || iphone || unable)
    return <p className="text-muted">{t(insecure ? "insecure" : iphone ? "iphone" : "unable")}</p>;
  return (
    <>
      <p role="status" className="text-muted">
        {t(on ? "on" : "text")}
      </p>
      <button className={on ? "button" : "button primary"} {...button} onClick={toggle}>
        {t(on ? "turnOff" : "turnOn")}
      </button>
      <ErrorText>{refused ? t("refused") : error}</ErrorText>
    </>
  );
}
