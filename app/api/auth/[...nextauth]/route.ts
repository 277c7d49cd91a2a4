export { authRoute as GET, authRoute as POST } from "@/lib/service/routing/auth-route";
