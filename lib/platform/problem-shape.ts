import { z } from "zod";

/** A problem as the API sends it. */
export const problemShape = z
  .object({
    title: z.string(),
    status: z.int(),
    code: z.string(),
    detail: z.string(),
    errors: z
      .array(z.object({ field: z.string(), code: z.string(), detail: z.string() }))
      .optional(),
    index: z.int().optional().describe("With 422: the action that the rules refused."),
    reason: z.string().optional().describe("With 422: the rules' code for the refusal."),
  })
  .meta({ id: "Problem" });

export type ProblemJson = z.infer<typeof problemShape>;
