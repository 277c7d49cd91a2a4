// Loaded into a site whose test makes hundreds of password hashes, and is about something else.
import crypto from "node:crypto";
import { syncBuiltinESMExports } from "node:module";

const { scrypt } = crypto;
crypto.scrypt = (password, salt, length, _cost, done) =>
  scrypt(password, salt, length, { N: 16 }, done);
syncBuiltinESMExports();
