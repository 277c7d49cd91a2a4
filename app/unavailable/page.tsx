import type { ReactNode } from "react";
import { DatabaseAway } from "../_ui/database-away";
import { titled } from "../_ui/titled";

export const generateMetadata = titled("unavailable");

/** proxy.ts shows this, with status 503, at the address of a page that needs the database. */
export default function UnavailablePage(): ReactNode {
  return (
    <>
      <DatabaseAway />
      <noscript dangerouslySetInnerHTML={{ __html: '<meta http-equiv="refresh" content="15">' }} />
    </>
  );
}
