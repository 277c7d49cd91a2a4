// Tests open the embedded database a hundred times, each for a moment. V8 would spend more on
// optimising its WebAssembly than the result could ever save.
import { setFlagsFromString } from "node:v8";

setFlagsFromString("--no-wasm-tier-up");
setFlagsFromString("--no-wasm-dynamic-tiering");
