import type { ReactNode } from "react";
import type { SearchParams } from "@/app/_ui/paths";
import { titled } from "@/app/_ui/server/titled";
import { LoginPage } from "../_login/login-page";

export const generateMetadata = titled("meta.pages.signUp");

export default function SignUpPage({ searchParams }: { searchParams: SearchParams }): ReactNode {
  return <LoginPage isNew={true} searchParams={searchParams} />;
}
