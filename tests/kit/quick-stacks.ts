// Playwright takes a stack trace at every call, and looks up each of its frames in a source map.
// Only the project's own files have one.
const mapped = Error.prepareStackTrace;
const HEADING = mapped(new Error(), []);

function lineOf(frame) {
  const isOurs = !/node_modules|^node:/.test(frame.getFileName() ?? "node:");
  return isOurs ? mapped({}, [frame]).slice(HEADING.length) : `\n    at ${frame}`;
}

Error.prepareStackTrace = (error, frames) => mapped(error, []) + frames.map(lineOf).join("");
