import { post, type Answer } from "./api";
import { serviceWorker } from "./service-worker";

/** Push needs a secure context and, on an iPhone, the site to be opened from the Home Screen. */
export function canPush(): boolean {
  return "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;
}

export function isIphoneInBrowser(): boolean {
  // An iPad calls itself a Mac, but a Mac has no touch screen.
  const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  return isApple && !matchMedia("(display-mode: standalone)").matches;
}

export async function currentSubscription(): Promise<PushSubscription | null> {
  const registration = canPush()
    ? await navigator.serviceWorker.getRegistration().catch(() => undefined)
    : undefined;
  return (await registration?.pushManager.getSubscription().catch(() => null)) ?? null;
}

/** A subscription works only with the key that it was made for. */
export function isForKey({ options }: PushSubscription, publicKey: string): boolean {
  const bytes = String.fromCharCode(
    ...new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0)),
  );
  return bytes === atob(publicKey.replaceAll("-", "+").replaceAll("_", "/"));
}

let renewal: Promise<boolean> | undefined;

/** Replaces a subscription that was made for other keys, once for each page load. True if it did. */
export function renewPush(publicKey: string): Promise<boolean> {
  async function renew(): Promise<boolean> {
    const old = await currentSubscription();
    if (!old || isForKey(old, publicKey)) return false;
    // Without a signed-in player or a connection, it is left for a later visit.
    if (!(await post("me/push/remove", { endpoint: old.endpoint })).ok) return false;
    return (await subscribe(publicKey)).ok;
  }
  // A browser may refuse to subscribe without a tap. The switch then shows that push is off.
  return (renewal ??= renew().catch(() => false));
}

/** Rejects if the player, the browser or its push service says no. */
export async function turnPushOn(publicKey: string): Promise<Answer<unknown>> {
  // Safari asks only while the tap is fresh, so this comes before anything else that waits.
  if ((await Notification.requestPermission()) !== "granted") throw new Error("Not permitted");
  return subscribe(publicKey);
}

async function subscribe(publicKey: string): Promise<Answer<unknown>> {
  const { pushManager } = await serviceWorker();
  // One that is left over may have been made for other keys.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: publicKey,
  });
  return post("me/push", subscription.toJSON());
}

/** If the site cannot be told, the push service tells it at the next alert. */
export async function turnPushOff(): Promise<void> {
  const subscription = await currentSubscription();
  if (!subscription) return;
  await post("me/push/remove", { endpoint: subscription.endpoint });
  await subscription.unsubscribe().catch(() => false);
}
