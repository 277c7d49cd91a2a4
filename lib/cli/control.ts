// Only one process may open the embedded database. While the site runs, the operator's commands
// therefore go to the launcher, over the socket by which it holds the data folder.
import { connect, type Socket } from "node:net";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { runCommand, type Reply } from "./operator-commands";

/** `ready` settles once the database can be used. A caller that says nothing is just a rival launcher. */
export function answerCommands(ready: Promise<void>): (socket: Socket) => void {
  return (socket) => {
    createInterface({ input: socket })
      .on("error", () => socket.destroy())
      .once("line", (line) => {
        void ready
          .then(() => runCommand(JSON.parse(line) as string[]))
          .catch((error: Error): Reply => ({ ok: false, text: error.message }))
          .then((reply) => socket.end(JSON.stringify(reply)));
      });
  };
}

export async function sendCommand(address: string, args: string[]): Promise<Reply> {
  const socket = connect({ path: address });
  socket.write(`${JSON.stringify(args)}\n`);
  // The folder's holder may be another command, or a launcher that is stopping. Neither answers.
  const answer = await text(socket).catch(() => "");
  return answer
    ? (JSON.parse(answer) as Reply)
    : {
        ok: false,
        text: "The data is in use, and the site did not answer. Try again in a moment.",
      };
}
