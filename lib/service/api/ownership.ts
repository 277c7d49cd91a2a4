import { z } from "zod";
import type { Endpoint } from "../../platform/http/endpoint";
import { newPassword } from "./accounts";
import { typedName } from "./text";

const currentPassword = z.string().optional().describe("Required if the account has a password.");

const passwordReset = z
  .strictObject({ ticket: z.string(), username: z.string(), recoveryCode: z.string() })
  .partial()
  .extend({ newPassword })
  .refine(
    ({ ticket, username, recoveryCode }) =>
      ticket === undefined ? username && recoveryCode : !username && !recoveryCode,
    {
      path: ["ticket"],
      error: "ticket-or-code",
    },
  );

export type PasswordReset = z.infer<typeof passwordReset>;

export const ownershipEndpoints = {
  requestReset: {
    method: "post",
    path: "/api/v1/password-resets",
    summary: "Email a reset link, if the username or address is known and confirmed",
    access: "anyone",
    body: z.strictObject({ who: typedName }),
    status: 202,
    answer: z.object({}),
  },
  resetPassword: {
    method: "post",
    path: "/api/v1/password-resets/complete",
    summary:
      "Set a password with a link's ticket or a recovery code, and end every session and token",
    access: "anyone",
    body: passwordReset,
    status: 200,
    answer: z.object({ username: z.string() }),
  },
  createRecoveryCode: {
    method: "post",
    path: "/api/v1/me/recovery-code",
    summary: "Make a code that resets the password once. It replaces any earlier one",
    access: "player",
    body: z.strictObject({ currentPassword }),
    status: 201,
    answer: z.object({ code: z.string() }),
  },
  exportAccount: {
    method: "get",
    path: "/api/v1/me/export",
    scope: "account",
    summary: "All the caller's data as one file, with the record and chat of every game",
    access: "player",
    status: 200,
    answer: z.looseObject({ format: z.literal("force-up-export"), formatVersion: z.literal(1) }),
  },
  deleteAccount: {
    method: "post",
    path: "/api/v1/me/delete",
    summary: "Resign all running games and erase the account",
    access: "player",
    body: z.strictObject({ username: z.string(), currentPassword }),
    status: 200,
    answer: z.object({}),
  },
} as const satisfies Record<string, Endpoint>;
