import { z } from "zod";
import { readSettings } from "../../../platform/config";

interface AssistantSettings {
  url: string;
  key: string;
  model: string;
  seconds: number;
}

const SECONDS_FIX = "must be a whole number of seconds from 1 to 18, since a page waits for 20";

const schema = z
  .object({
    ASSISTANT_URL: z
      .url({ protocol: /^https?$/, error: "must be an address such as https://ai.example.com/v1" })
      .optional(),
    ASSISTANT_MODEL: z.string().optional(),
    // The client insists on a key, which a server on one's own machine may not.
    ASSISTANT_KEY: z.string().default("none"),
    ASSISTANT_SECONDS: z.coerce
      .number(SECONDS_FIX)
      .int(SECONDS_FIX)
      .min(1, SECONDS_FIX)
      .max(18, SECONDS_FIX)
      .default(15),
  })
  .refine((env) => !env.ASSISTANT_URL || env.ASSISTANT_MODEL, {
    path: ["ASSISTANT_MODEL"],
    error: "must be set along with ASSISTANT_URL, to the name of a model there",
  });

/** Null on a site without an assistant. */
export function assistantSettings(): AssistantSettings | null {
  const env = readSettings(schema, process.env);
  const { ASSISTANT_URL: url, ASSISTANT_KEY: key, ASSISTANT_SECONDS: seconds } = env;
  return url ? { url, key, model: env.ASSISTANT_MODEL!, seconds } : null;
}
