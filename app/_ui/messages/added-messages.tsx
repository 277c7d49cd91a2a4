"use client";

import { IntlProvider, useLocale, useMessages } from "next-intl";
import { useMemo, type ReactNode } from "react";

/** A provider inside another would replace its messages. This one adds to them. */
export function AddedMessages({
  messages,
  children,
}: {
  messages: object;
  children: ReactNode;
}): ReactNode {
  const outer = useMessages();
  const all = useMemo(() => ({ ...outer, ...messages }), [outer, messages]);
  return (
    <IntlProvider locale={useLocale()} messages={all}>
      {children}
    </IntlProvider>
  );
}
