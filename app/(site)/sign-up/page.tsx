import type { ReactNode } from "react";
import { withMessages } from "@/app/_ui/messages/with-messages";
import type { SearchParams } from "@/app/_ui/paths";
import { titled } from "@/app/_ui/server/titled";
import { LoginPage } from "../_login/login-page";

export const generateMetadata = titled("signUp");

function SignUpPage({ searchParams }: { searchParams: SearchParams }): ReactNode {
  return <LoginPage isNew={true} searchParams={searchParams} />;
}

export default withMessages(SignUpPage, ["login"]);
