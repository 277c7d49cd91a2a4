import NextAuth from "next-auth";
import { NextRequest } from "next/server";
import { authOptions } from "../accounts/auth-options";
import { renewSession, type Player } from "../accounts/credentials";
import { readSessionCookie } from "../accounts/session-cookie";
import { checkPassword } from "../accounts/users";
import { loginBody } from "../api/accounts";
import { isProblem, problem, type Problem } from "../problem";
import { validate } from "../validate";
import { clientAddress, isCrossOrigin } from "./addresses";
import { readBody } from "./body";
import { failureResponse, jsonResponse, problemResponse } from "./respond";

interface AuthContext {
  params: Promise<{ nextauth: string[] }>;
}

/** next-auth's routes, behind the same origin check, body limit and rate limits as the API. */
export async function authRoute(request: NextRequest, context: AuthContext): Promise<Response> {
  try {
    const answer = await guardedAuth(request, context);
    return isProblem(answer) ? problemResponse(answer) : answer;
  } catch (error) {
    return failureResponse(error);
  }
}

async function guardedAuth(
  request: NextRequest,
  context: AuthContext,
): Promise<Response | Problem> {
  const { headers, method } = request;
  const now = new Date();
  const action = (await context.params).nextauth.join("/");
  if (isCrossOrigin(headers)) return problem("cross-origin");
  const form = method === "POST" ? await readForm(request) : null;
  if (isProblem(form)) return form;

  if (action === "session") {
    // next-auth renews any cookie that it can decrypt, even that of a session since ended.
    const cookie = await readSessionCookie(headers, now);
    if (!cookie || !(await renewSession(cookie.proof, now))) return jsonResponse({});
  }

  let verified: Player | null = null;
  if (form && action === "callback/credentials") {
    const login = validate(loginBody, {
      username: form.get("username"),
      password: form.get("password"),
    });
    if (isProblem(login)) return login;
    const checked = await checkPassword(login, { address: clientAddress(headers), now });
    if (isProblem(checked)) return checked;
    verified = checked;
  }

  // Without NEXTAUTH_URL, next-auth would otherwise send everyone to localhost:3000.
  process.env.AUTH_TRUST_HOST ??= "true";
  const reread = form ? new NextRequest(request.nextUrl, { method, body: form }) : request;
  return NextAuth(reread, context, authOptions(verified, now));
}

/** next-auth takes a form or a JSON object of texts; both come out as a form. */
async function readForm(request: Request): Promise<URLSearchParams | Problem> {
  const bytes = await readBody(request);
  if (isProblem(bytes)) return bytes;
  const text = new TextDecoder().decode(bytes);
  if (!request.headers.get("content-type")?.includes("json")) return new URLSearchParams(text);
  try {
    return new URLSearchParams(JSON.parse(text) as Record<string, string>);
  } catch {
    return problem("not-json");
  }
}
