// next-auth's own client would fail on the problems with which a wrong password is answered here.
import { post, request, type Answer } from "./api";

export interface Login {
  username: string;
  password: string;
}

async function postToAuth(action: string, fields: object): Promise<Answer<{ url: string }>> {
  const csrf = await request<{ csrfToken: string }>("/api/auth/csrf", {});
  if (!csrf.ok) return csrf;
  const body = new URLSearchParams({ ...fields, ...csrf.body, json: "true" });
  return request(`/api/auth/${action}`, { method: "POST", body }) as Promise<
    Answer<{ url: string }>
  >;
}

export function signIn(login: Login): Promise<Answer<unknown>> {
  return postToAuth("callback/credentials", login);
}

export async function signUp(login: Login): Promise<Answer<unknown>> {
  const created = await post("users", login);
  return created.ok ? signIn(login) : created;
}

export function signOut(): Promise<Answer<unknown>> {
  return postToAuth("signout", {});
}

/** Answers with the provider's page, which sends the player back to `callbackUrl`. */
export function startProviderSignIn(
  provider: string,
  callbackUrl: string,
): Promise<Answer<{ url: string }>> {
  return postToAuth(`signin/${provider}`, { callbackUrl });
}

/** Loads a page in place of this one, so that nothing rendered for whoever was here before is kept. */
export function reloadAt(url: string): void {
  window.location.replace(url);
}
