import pino from "pino";
import { describeError, withoutSecrets } from "./secrets";

/** One JSON object a line. Give it ids and errors, and never a request, a setting or a secret. */
export const log = pino(
  {
    base: undefined,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { err: describeError, msg: (text: unknown) => withoutSecrets(String(text)) },
  },
  process.stdout,
);
