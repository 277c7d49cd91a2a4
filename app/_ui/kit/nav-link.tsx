"use client";

import { usePathname } from "next/navigation";
import type { ComponentProps, ReactNode } from "react";
import { Link } from "./link";

/** A link that knows when it leads to the page that is open. */
export function NavLink(props: ComponentProps<typeof Link>): ReactNode {
  return <Link aria-current={usePathname() === props.href ? "page" : undefined} {...props} />;
}
