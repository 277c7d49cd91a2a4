import { translate } from "../platform/i18n/translate";

export const USAGE = `force-up [--port NUMBER] [--host ADDRESS] [--lan] [--data-dir FOLDER]
  Starts the site.
  --port      The port to listen on, or 0 for any free one (PORT, 3000).
  --host      The address to listen on (HOST, 127.0.0.1).
  --lan       Listens on every address, so that your local network can reach the site.
  --data-dir  The folder of the embedded database (DATA_DIR, .data), for the commands too.
              Without this flag, DATABASE_URL names a PostgreSQL server to use in its place.
force-up migrate
  Brings the database's schema up to date. Starting the site does so too.
force-up backup FILE
  Writes the whole database to a new file. The site may be running.
force-up restore FILE
  Fills an empty database from a backup, wholly or not at all.
force-up reset-password NAME
  Prints a link that sets a new password.
force-up suspend NAME
  Signs an account out everywhere, and refuses its sign-ins.
force-up reinstate NAME
  Lets a suspended account sign in again.
force-up credit-outage FROM TO
  Gives an outage back to the clocks, and reopens the games lost on time in it.
  Times have a zone, as in 2030-01-31T09:30Z.
force-up verify FILE
  ${translate("records.command.verify").replaceAll("\n", "\n  ")}

Settings come from the environment, or from a .env file in the current folder.
They are listed in docs/configuration.md.`;
