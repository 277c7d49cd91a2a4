import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";

/** An SMTP server on loopback. `url` is for SMTP_URL, and `messages` are parsed, oldest first. */
export async function startMailbox() {
  const messages = [];
  let server;
  let port = 0;

  /** After a stop, it comes back on the same port. */
  async function start() {
    server = new SMTPServer({
      disabledCommands: ["AUTH", "STARTTLS"],
      disableReverseLookup: true,
      closeTimeout: 1,
      // A message is in the list before its sender hears that it was taken.
      onData(stream, session, done) {
        buffer(stream)
          .then(async (raw) => ({ ...(await PostalMime.parse(raw)), raw: String(raw) }))
          .then((message) => void messages.push(message))
          .then(done, done);
      },
    });
    // A sender that is stopped in mid-sentence is no fault of the mailbox.
    server.on("error", () => {});
    const listener = server.listen(port, "127.0.0.1");
    await once(listener, "listening");
    ({ port } = listener.address());
  }

  await start();
  return {
    url: `smtp://127.0.0.1:${port}`,
    messages,
    start,
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
}
