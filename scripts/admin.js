import { existsSync } from "node:fs";
import { importTypeScript, install, ROOT } from "./prepare.js";

install();
if (existsSync(".env")) process.loadEnvFile(".env");

const { admin } = /** @type {typeof import("../lib/cli/admin")} */ (
  await importTypeScript("../lib/cli/admin.ts")
);
process.exit(await admin(ROOT, process.argv.slice(2)));
