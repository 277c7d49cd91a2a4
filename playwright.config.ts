import { defineConfig } from "@playwright/test";

const V8_FLAGS = [
  // Most pages close before optimising their scripts would pay.
  ...["--no-turbofan", "--invocation-count-for-maglev=5000"],
  // The next page runs the same scripts, so they stay compiled.
  ...["--min-semi-space-size=16", "--initial-old-space-size=512", "--no-flush-bytecode"],
];

const FEATURES_OFF = [
  // Chromium reads only the last list of each kind, so both begin with Playwright's own.
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "AvoidCorsURLLoaderRestartOnRedirect"],
  ...["DestroyProfileOnBrowserClose", "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable"],
  ...["PaintHolding", "ThirdPartyStoragePartitioning"],
  ...["MediaRouter", "OptimizationHints", "NetworkTimeServiceQuerying", "PreconnectToSearch"],
  ...[
    "LensOverlay",
    "AimEnabled",
    "SuppressFullscreenFromUnfocusedView",
    "TcpPortRandomizationWin",
  ],
  ...["msForceBrowserSignIn", "msEdgeUpdateLaunchServicesPreferredVersion"],
  // These move work to other threads, for which there is no spare core.
  ...["ScriptStreaming", "BackgroundResourceFetch"],
  // A page keeps its frame from one address to the next.
  "RenderDocument",
];

const FEATURES_ON = [
  ...["CDPScreenshotNewSurface", "SkipListAccountsWithoutGaiaCookies"],
  // Each request passes through one process fewer.
  "NetworkServiceInProcess2",
];

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  projects: [
    // These need a site with other settings. One worker starts it, while the rest are under way.
    { name: "alerts", testMatch: "alerts.spec.ts", fullyParallel: false },
    { name: "pages", testIgnore: "alerts.spec.ts" },
  ],
  // Twice as many as a small machine has cores, since tests wait for clocks and animations.
  workers: 4,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, since these only catch hangs: no test measures speed.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    // Each new browser would download the offline copy. The tests that are about it allow it.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH || undefined,
      args: [
        // Under this name the site is on loopback, yet not a secure context: like a phone on a LAN.
        "--host-resolver-rules=MAP phone.test 127.0.0.1",
        // Without a graphics card Chromium emulates one, at several times the cost of plain drawing.
        "--disable-gpu",
        // Sounds are still made, but no page searches the machine for a loudspeaker.
        "--disable-audio-output",
        // Pages keep their size in CSS pixels, and a quarter as many real ones are painted.
        "--force-device-scale-factor=0.5",
        `--js-flags=${V8_FLAGS.join(" ")}`,
        `--disable-features=${FEATURES_OFF.join()}`,
        `--enable-features=${FEATURES_ON.join()}`,
        "--in-process-gpu",
        // A context's pages share one process, and the scripts that it has compiled.
        "--process-per-site",
      ],
    },
  },
});
