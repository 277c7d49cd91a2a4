// `npm start` without its checks that everything is installed and built, which read the whole source.
import { LAUNCHER, ROOT } from "../../scripts/prepare.js";

const { runCommandLine } = await import(LAUNCHER);
process.exit(await runCommandLine(process.argv.slice(2), { root: ROOT, build() {} }));
