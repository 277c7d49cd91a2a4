// The launcher loads this before Next is set up, so nothing here may lead to an import from Next.
import type { Player } from "../../service/accounts/credentials";
import { findUser } from "../../service/accounts/users";
import { linkTo } from "../../service/alerts/compose";
import { reinstate, suspend } from "../../service/ownership/suspension";
import { issueTicket } from "../../service/ownership/tickets";
import { creditOutageCommand } from "./credit-outage";

export interface Reply {
  ok: boolean;
  text: string;
}

const COMMANDS: Record<string, (player: Player, now: Date) => Promise<string>> = {
  async "reset-password"(player, now) {
    const link = linkTo(await issueTicket(player, "password", null, now));
    return `Give ${player.username} this link. It works once, for an hour:\n${link}`;
  },
  async suspend(player, now) {
    await suspend(player, now);
    return `${player.username} is suspended, and signed out everywhere.`;
  },
  async reinstate(player) {
    await reinstate(player);
    return `${player.username} can sign in again.`;
  },
};

export const ACCOUNT_COMMANDS = Object.keys(COMMANDS);

export async function runCommand([command = "", ...operands]: string[]): Promise<Reply> {
  if (command === "credit-outage") return creditOutageCommand(operands, new Date());
  const [username = ""] = operands;
  if (!ACCOUNT_COMMANDS.includes(command)) {
    return { ok: false, text: "The running site does not know this command. Restart it first." };
  }
  const user = await findUser(username);
  if (!user) return { ok: false, text: `Nobody here is called ${username}.` };
  return { ok: true, text: await COMMANDS[command]!(user, new Date()) };
}
