"use client";

import { IntlProvider, useLocale, useMessages } from "next-intl";
import { useMemo, type ReactNode } from "react";
import { mergeMessages, type MessageTree } from "@/lib/platform/i18n/sections";

interface AddedMessagesProps {
  messages: MessageTree;
  children: ReactNode;
}

/** A provider inside another would replace its messages. This one adds to them. */
export function AddedMessages({ messages, children }: AddedMessagesProps): ReactNode {
  const outer = useMessages();
  const all = useMemo(() => mergeMessages(outer, messages), [outer, messages]);
  return (
    <IntlProvider locale={useLocale()} messages={all}>
      {children}
    </IntlProvider>
  );
}
