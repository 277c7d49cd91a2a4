import { PASSWORD } from "./api";
import { rawRequest } from "./raw-http";

export const SESSION_COOKIE = "next-auth.session-token";

/** Like `client`, but it keeps cookies as a browser does. It follows no redirect. */
export function cookieClient(url, headers = {}) {
  const cookies = new Map();
  const cookieHeader = () => ({ Cookie: [...cookies].map((pair) => pair.join("=")).join("; ") });

  async function send(method, path, body, more = {}) {
    const answer = await rawRequest(url, method, path.startsWith("/") ? path : `/api/v1/${path}`, {
      headers: { "Content-Type": "application/json", ...cookieHeader(), ...headers, ...more },
      body,
    });
    for (const line of answer.headers.getSetCookie()) {
      const [, name, value] = line.match(/^([^=]+)=([^;]*)/);
      if (value) cookies.set(name, value);
      else cookies.delete(name);
    }
    return answer;
  }

  /** Posts one of next-auth's forms, with the token that it asks for. */
  async function submit(action, fields = {}, more = {}) {
    const { csrfToken } = (await send("GET", "/api/auth/csrf")).body;
    const form = new URLSearchParams({ csrfToken, ...fields }).toString();
    return send("POST", `/api/auth/${action}`, form, {
      "Content-Type": "application/x-www-form-urlencoded",
      ...more,
    });
  }

  return {
    cookies,
    cookieHeader,
    submit,
    get: (path, more) => send("GET", path, undefined, more),
    post: (path, body = {}, more) => send("POST", path, JSON.stringify(body), more),
    signIn: (username, password = PASSWORD, more) =>
      submit("callback/credentials", { username, password }, more),
    signOut: () => submit("signout"),
  };
}

export async function signedIn(url, username, headers = {}) {
  const browser = cookieClient(url, headers);
  const { status, text } = await browser.signIn(username);
  if (status !== 302) throw new Error(`Could not sign in: ${status} ${text}`);
  return { ...browser, username };
}
