// Errors quote what they were given: a connection string, a row, the arguments of a query.

export interface ErrorDescription {
  type: string;
  message: string;
  code?: string;
  stack?: string;
  cause?: ErrorDescription;
}

const HIDDEN = "[hidden]";
const SECRET_SETTING = /SECRET|PASSWORD|PRIVATE_KEY|^DATABASE_URL|^SMTP_URL/;
/** Hiding every occurrence of a shorter value would garble the text, and so give the value away. */
const SHORTEST_SECRET = 8;
const MOST_CAUSES = 4;

const RULES: [RegExp, string][] = [
  [/\b(postgres(?:ql)?|smtps?):\/\/[^\s"'`]+/gi, `$1://${HIDDEN}`],
  // The path of a webhook, an invitation or a reset link is its secret.
  [/\b(https?:\/\/)(?:[^\s/"'`]*@)?([^\s/?#"'`]+)[^\s"'`]*/gi, "$1$2"],
  [/\b(Bearer) \S+/gi, `$1 ${HIDDEN}`],
  [
    /((?:password|secret|token|ticket|seed|hash)"?\s*[:=]\s*)(?:"(?:[^"\\]|\\.)*"|[^\s,&]+)/gi,
    `$1${HIDDEN}`,
  ],
  [/(Failing row contains ).*/g, `$1${HIDDEN}`],
  // Seeds, tokens and hashes are all longer than this, and ids are shorter.
  [/[\w-]{40,}/g, HIDDEN],
];

export function withoutSecrets(text: string): string {
  const settings = Object.entries(process.env).flatMap(([name, value = ""]) =>
    SECRET_SETTING.test(name) && value.length >= SHORTEST_SECRET ? [value] : [],
  );
  return RULES.reduce(
    (rest, [pattern, replacement]) => rest.replace(pattern, replacement),
    settings.reduce((rest, value) => rest.replaceAll(value, HIDDEN), text),
  );
}

/** Built from a list of what may be shown, since drivers hang whole rows and requests on errors. */
export function describeError(error: unknown, depth = 0): ErrorDescription {
  if (!(error instanceof Error)) {
    return { type: typeof error, message: withoutSecrets(String(error)) };
  }
  const { name, message, stack = "", cause } = error;
  const frames = stack.split("\n").filter((line) => /^\s+at /.test(line));
  return {
    type: name,
    message: withoutSecrets(message),
    ...("code" in error && { code: String(error.code) }),
    stack: withoutSecrets(frames.map((frame) => frame.trim()).join("\n")),
    ...(cause !== undefined && depth < MOST_CAUSES && { cause: describeError(cause, depth + 1) }),
  };
}
