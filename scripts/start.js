import { existsSync } from "node:fs";
import { build, importTypeScript, install, ROOT } from "./prepare.js";

const args = process.argv.slice(2);
install();
if (existsSync(".env")) process.loadEnvFile(".env");
Object.assign(process.env, { NODE_ENV: args.includes("--dev") ? "development" : "production" });

const { launch } = /** @type {typeof import("../lib/cli/launch")} */ (
  await importTypeScript("../lib/cli/launch.ts")
);
await launch(ROOT, args, build);
