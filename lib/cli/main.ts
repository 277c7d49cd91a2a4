// The entry of the launcher's bundle.
export { admin } from "./operator/admin";
export { runCommandLine } from "./commands";
export { prepareDeployment } from "./operator/deployment";
