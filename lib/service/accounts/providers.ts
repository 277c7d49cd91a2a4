import GitHub, { type GithubProfile } from "next-auth/providers/github";
import Google, { type GoogleProfile } from "next-auth/providers/google";
import type { Provider } from "next-auth/providers/index";
import { config } from "../../platform/config";

/** The outside sign-in providers whose keys are set. Each is asked for no more than a name. */
export function outsideProviders(): Provider[] {
  const { github, google } = config();
  const providers: Provider[] = [];
  if (github) {
    const { enterpriseUrl, ...keys } = github;
    const site = enterpriseUrl ?? "https://github.com";
    providers.push(
      GitHub({
        ...keys,
        // The callback names its issuer (RFC 9207), and is refused unless that is this one.
        issuer: `${site}/login/oauth`,
        authorization: { url: `${site}/login/oauth/authorize`, params: { scope: "read:user" } },
        token: `${site}/login/oauth/access_token`,
        userinfo: {
          url: enterpriseUrl ? `${enterpriseUrl}/api/v3/user` : "https://api.github.com/user",
          // next-auth's own request goes on to fetch email addresses.
          request: ({ client, tokens }) => client.userinfo(tokens.access_token ?? ""),
        },
        profile: (profile: GithubProfile) => ({ id: String(profile.id), name: profile.login }),
      }),
    );
  }
  if (google) {
    providers.push(
      Google({
        ...google,
        authorization: { params: { scope: "openid profile" } },
        profile: (profile: GoogleProfile) => ({ id: profile.sub, name: profile.given_name }),
      }),
    );
  }
  return providers;
}

export interface ProviderName {
  id: string;
  name: string;
}

/** What a sign-in page may know of the providers: not their keys. */
export function providerNames(): ProviderName[] {
  return outsideProviders().map(({ id, name }) => ({ id, name }));
}
