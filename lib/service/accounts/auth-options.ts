import type { AuthOptions } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { config } from "../../platform/config";
import type { Locale } from "../../platform/i18n/locales";
import { log } from "../../platform/log";
import { endSession, openSession, proofOf, SESSION_SECONDS, type Player } from "./credentials";
import { playerOf, refusalOf } from "./identities";
import { outsideProviders } from "./providers";

/**
 * next-auth's options for one request. It turns every failure of a password check into a redirect,
 * so the route checks first, answers a failure itself, and passes in the player it has `verified`.
 */
export function authOptions(verified: Player | null, now: Date, locale: Locale): AuthOptions {
  return {
    secret: config().secret,
    session: { strategy: "jwt", maxAge: SESSION_SECONDS },
    // Without this, the token inside a 90-day cookie would lapse after next-auth's own 30 days.
    jwt: { maxAge: SESSION_SECONDS },
    pages: { signIn: "/sign-in", error: "/sign-in", signOut: "/account" },
    providers: [
      Credentials({
        credentials: { username: {}, password: {} },
        authorize: () => verified && { id: verified.id, name: verified.username },
      }),
      ...outsideProviders(),
    ],
    callbacks: {
      // next-auth's own version throws on text that is no address, or that a header cannot hold.
      redirect({ url, baseUrl }) {
        const target = URL.canParse(url, baseUrl) ? new URL(url, baseUrl).href : "";
        return target.startsWith(`${baseUrl}/`) ? target : `${baseUrl}/`;
      },
      async signIn({ account }) {
        if (verified || !account) return true;
        const refusal = await refusalOf({
          provider: account.provider,
          subject: account.providerAccountId,
        });
        return refusal ? `/sign-in?error=${refusal}` : true;
      },
      async jwt({ token, user, account }) {
        if (!account) return token;
        const { provider, providerAccountId: subject } = account;
        const player =
          verified ?? (await playerOf({ provider, subject, name: user.name ?? "" }, now, locale));
        return { name: player.username, session: await openSession(player.id, now) };
      },
    },
    events: {
      async signOut({ token }) {
        if (token?.session) await endSession(proofOf(token.session));
      },
    },
    logger: {
      // Running without NEXTAUTH_URL is intended: see docs/configuration.md.
      warn: (code) => code !== "NEXTAUTH_URL" && log.warn(`next-auth: ${code}`),
      error: (code, details) =>
        log.error({ err: "error" in details ? details.error : details }, `next-auth: ${code}`),
    },
  };
}
