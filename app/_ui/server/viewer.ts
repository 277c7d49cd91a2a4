import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { cache } from "react";
import { isOutage } from "@/lib/platform/db/outage";
import { identify, type Caller } from "@/lib/service/accounts/credentials";
import { readSessionCookie, type SessionCookie } from "@/lib/service/accounts/session-cookie";
import { withNext } from "../paths";

export const sessionCookie = cache(async (): Promise<SessionCookie | null> =>
  readSessionCookie(await headers(), new Date()),
);

/** Who is looking at the page. */
export const currentPlayer = cache(async (): Promise<Caller | null> =>
  identify((await sessionCookie())?.proof ?? null),
);

/** For a page that can do without the database: "unknown" while that is away and someone is signed in. */
export function playerIfKnown(): Promise<Caller | "unknown" | null> {
  return currentPlayer().catch((error: unknown) => {
    if (isOutage(error)) return "unknown";
    throw error;
  });
}

/** Sends a visitor to sign in, and from there back to `path`. */
export async function requirePlayer(path: string): Promise<Caller> {
  return (await currentPlayer()) ?? redirect(withNext("/sign-in", path));
}
