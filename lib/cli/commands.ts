import { launch } from "./launcher/launch";
import { admin, isAdminCommand } from "./operator/admin";
import { verifyFile } from "./operator/verify";
import { readArguments, type Installation } from "./setup/options";
import { explain, printable } from "./setup/terminal";
import { USAGE } from "./usage";

/** The command could not do its work at all, so its answer is no result and goes to stderr. */
const TROUBLE = 2;

/** Runs `force-up` with its arguments, and returns the exit code. */
export async function runCommandLine(args: string[], installation: Installation): Promise<number> {
  try {
    const { flags, words } = readArguments(args, installation);
    if (flags.help) {
      console.log(USAGE);
      return 0;
    }
    if (words.length === 0) return await launch(installation, flags);
    if (isAdminCommand(words)) return await admin(args, installation);
    if (words.length === 2 && words[0] === "verify") return await verify(words[1]!);
    console.error(USAGE);
    return TROUBLE;
  } catch (error) {
    console.error(explain(error));
    // From `verify`, 1 would read as a verdict.
    return args.includes("verify") ? TROUBLE : 1;
  }
}

async function verify(file: string): Promise<number> {
  const { exitCode, lines } = await verifyFile(file);
  (exitCode === TROUBLE ? console.error : console.log)(lines.map(printable).join("\n"));
  return exitCode;
}
