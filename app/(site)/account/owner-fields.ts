import { getTranslations } from "next-intl/server";
import type { FormField } from "@/app/_ui/forms/api-form";
import type { Player } from "@/lib/service/accounts/credentials";
import { hasPassword } from "@/lib/service/accounts/users";

/** The field that asks for the password again; none for someone who has no password. */
export async function ownerFields(player: Player): Promise<FormField[]> {
  const t = await getTranslations("account");
  const field = {
    name: "currentPassword",
    label: t("yourPassword"),
    type: "password",
    autoComplete: "current-password",
  };
  return (await hasPassword(player)) ? [field] : [];
}
