// WebKitGTK on a display of its own, driven by plain WebDriver: https://www.w3.org/TR/webdriver2/
import { spawn, type ChildProcess } from "node:child_process";
import { createInterface } from "node:readline";
import { environmentAt, requireProgram, type Defer, type Driver, type Launch } from "./driver";
import { startFaultProxy } from "./fault-proxy";
import { freePort } from "./loopback";
import { until } from "./until";

function start(
  program: string,
  args: string[],
  env: NodeJS.ProcessEnv,
  defer: Defer,
): ChildProcess {
  const child = spawn(program, args, { env, stdio: ["ignore", "pipe", "inherit"] });
  const exited = new Promise((resolve) => child.on("exit", resolve).on("error", resolve));
  defer(() => (child.kill(), exited));
  return child;
}

/** Gives the display's name. Its end is also the end of any browser that is still on it. */
async function startDisplay(home: string, defer: Defer): Promise<string> {
  const args = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1200x24"];
  const xvfb = start(requireProgram(["Xvfb"], "xvfb"), args, environmentAt(home), defer);
  for await (const number of createInterface(xvfb.stdout!)) return `:${number}`;
  throw new Error("Xvfb did not start. The messages above say why.");
}

async function send(method: string, url: string, body?: object) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

export const launchWebKit: Launch = async (home, defer) => {
  const program = requireProgram(["WebKitWebDriver"], "webkit2gtk-driver xvfb");
  const env = {
    ...environmentAt(home),
    DISPLAY: await startDisplay(home, defer),
    // Without a graphics card, painting directly is much quicker than emulating one.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  const port = await freePort();
  start(program, ["--host=127.0.0.1", `--port=${port}`], env, defer);
  const faults: string[] = [];
  const address = `127.0.0.1:${await startFaultProxy(faults, defer)}`;
  const proxy = { proxyType: "manual", httpProxy: address, sslProxy: address };

  const root = `http://127.0.0.1:${port}`;
  await until("WebKitWebDriver to listen", () => send("GET", `${root}/status`));
  const { sessionId } = await send("POST", `${root}/session`, {
    capabilities: { alwaysMatch: { proxy } },
  });
  const session = `${root}/session/${sessionId}`;
  defer(() => fetch(session, { method: "DELETE", signal: AbortSignal.timeout(10_000) }));

  const post = (command: string, body: object) => send("POST", `${session}/${command}`, body);
  const perform = (source: object) => post("actions", { actions: [source] });
  const evaluate: Driver["evaluate"] = (script, ...args) =>
    post("execute/sync", { script: `return (${script})(...arguments)`, args });

  return {
    faults,
    evaluate,
    open: (url) => post("url", { url }),
    clearCookies: () => send("DELETE", `${session}/cookie`),
    async resize({ width, height }) {
      const toolbar = await evaluate(() => outerHeight - innerHeight);
      await post("window/rect", { width, height: height + toolbar });
    },
    click: ({ x, y }) =>
      perform({
        type: "pointer",
        id: "mouse",
        actions: [
          { type: "pointerMove", x, y, duration: 0 },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ],
      }),
    type: (text) =>
      perform({
        type: "key",
        id: "keyboard",
        // WebDriver has a character of its own for Enter.
        actions: [...text.replaceAll("\n", "\uE007")].flatMap((value) => [
          { type: "keyDown", value },
          { type: "keyUp", value },
        ]),
      }),
    screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
  };
};
