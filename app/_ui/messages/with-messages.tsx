import { useMessages } from "next-intl";
import type { ComponentType, ReactNode } from "react";
import { pickSections, type Section } from "@/lib/platform/i18n/sections";
import { AddedMessages } from "./added-messages";

/**
 * A server component that sends `sections` of the catalogue to the browser, for the client
 * components in `Inner`. tests/rules/page-messages.test.ts says which ones those need.
 */
export function withMessages<Props extends object>(
  Inner: ComponentType<Props>,
  sections: Section[],
): (props: Props) => ReactNode {
  return function WithMessages(props) {
    return (
      <AddedMessages messages={pickSections(useMessages(), sections)}>
        <Inner {...props} />
      </AddedMessages>
    );
  };
}
