"use client";

import NextLink, { useLinkStatus } from "next/link";
import type { ComponentProps, ReactNode } from "react";
import { createPortal } from "react-dom";

/**
 * A link that shows progress. It stands in for loading screens, which would hide every page from a
 * reader without scripts. It does not prefetch, since each page is a read of the database.
 */
export function Link({ children, ...props }: ComponentProps<typeof NextLink>): ReactNode {
  return (
    <NextLink prefetch={false} {...props}>
      {children}
      <Progress />
    </NextLink>
  );
}

function Progress(): ReactNode {
  return useLinkStatus().pending && createPortal(<div className="loading-bar" />, document.body);
}
