// Reading what has come to a mailbox.
import { freshName, ok, PASSWORD } from "../api";

export function freshAddress() {
  return `${freshName("box")}@example.test`;
}

export function lettersTo(mailbox, address) {
  return mailbox.messages.filter(({ to }) => to.some((one) => one.address === address));
}

export function headerOf(letter, name) {
  return letter.headers.find(({ key }) => key === name)?.value;
}

export function ticketIn(text) {
  return text.match(/\?ticket=(\w+)/)[1];
}

/** Gives an API client a confirmed address, and takes the confirmation out of the mailbox. */
export async function addEmail(player, mailbox, address = freshAddress()) {
  await ok(player.post("me/email", { address, currentPassword: PASSWORD }));
  const letter = lettersTo(mailbox, address).at(-1);
  mailbox.messages.splice(mailbox.messages.indexOf(letter), 1);
  await ok(player.post("email-confirmations", { ticket: ticketIn(letter.text) }));
  return address;
}
