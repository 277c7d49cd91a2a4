// Only one process may open the embedded database. While the site runs, the operator's commands
// therefore go to the launcher, over the socket by which it holds the data folder.
import { connect } from "node:net";
import { createInterface } from "node:readline";
import type { CallerHandler } from "../embedded/data-folder";
import type { EmbeddedDatabase } from "../embedded/database";
import { explain } from "../setup/terminal";
import { backUpRunningSite } from "./maintenance";
import { runCommand, type Reply } from "./operator-commands";

/** One a line: any number that show progress, and then the reply. */
type Message = { progress: string } | Reply;

/** `ready` settles once the database can be used. A caller that sends nothing is another launcher. */
export function answerCommands(ready: Promise<void>): CallerHandler {
  return (socket, database) => {
    const send = (message: Message): void => void socket.write(`${JSON.stringify(message)}\n`);
    socket.on("error", () => socket.destroy());
    createInterface({ input: socket })
      .on("error", () => socket.destroy())
      .once("line", (line) => {
        void ready
          .then(() =>
            run(database(), JSON.parse(line) as string[], (progress) => send({ progress })),
          )
          .catch((error: unknown): Reply => ({ ok: false, text: explain(error) }))
          .then(send)
          .then(() => socket.end());
      });
  };
}

function run(
  database: EmbeddedDatabase,
  words: string[],
  show: (line: string) => void,
): Promise<Reply> {
  const [name, file] = words;
  return name === "backup" && file ? backUpRunningSite(database, file, show) : runCommand(words);
}

export function sendCommand(address: string, words: string[]): Promise<Reply> {
  // The folder's holder may be another command, or a launcher that is stopping. Neither answers.
  let reply: Reply = {
    ok: false,
    text: "The data is in use, and the site did not answer. Try again in a moment.",
  };
  const socket = connect({ path: address }).on("error", () => socket.destroy());
  socket.write(`${JSON.stringify(words)}\n`);
  createInterface({ input: socket })
    .on("error", () => socket.destroy())
    .on("line", (line) => {
      const message = JSON.parse(line) as Message;
      if ("progress" in message) console.error(message.progress);
      else reply = message;
    });
  return new Promise((resolve) => socket.on("close", () => resolve(reply)));
}
