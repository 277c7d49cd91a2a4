import type { ReactNode } from "react";
import type { SearchParams } from "@/app/_ui/paths";
import { titled } from "@/app/_ui/server/titled";
import { LoginPage } from "../_login/login-page";

export const generateMetadata = titled("meta.pages.signIn");

export default function SignInPage({ searchParams }: { searchParams: SearchParams }): ReactNode {
  return <LoginPage isNew={false} searchParams={searchParams} />;
}
