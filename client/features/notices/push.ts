import { api } from "@/client/api/client";
import type { Locale } from "@/client/i18n/locale";

export type PushState =
  "on" | "off" | "failed" | "blocked" | "insecure" | "homeScreen" | "unsupported";

function obstacle(): PushState | null {
  if (!isSecureContext) return "insecure";
  if ("serviceWorker" in navigator && "PushManager" in window && "Notification" in window) {
    return Notification.permission === "denied" ? "blocked" : null;
  }
  // An iPad calls itself a Mac.
  const apple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  return apple && !matchMedia("(display-mode: standalone)").matches ? "homeScreen" : "unsupported";
}

async function subscription(): Promise<PushSubscription | null> {
  const worker = await navigator.serviceWorker.getRegistration();
  return (await worker?.pushManager.getSubscription()) ?? null;
}

function isSignedBy({ options }: PushSubscription, key: string): boolean {
  const bytes = String.fromCharCode(
    ...new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0)),
  );
  return bytes === atob(key.replaceAll("-", "+").replaceAll("_", "/"));
}

async function report(made: PushSubscription, locale?: Locale): Promise<void> {
  const { p256dh = "", auth = "" } = made.toJSON().keys ?? {};
  await api.notice.subscribe.mutate({ endpoint: made.endpoint, keys: { p256dh, auth }, locale });
}

export async function renewPush(): Promise<void> {
  const made = obstacle() ? null : await subscription();
  if (made) await report(made);
}

/** It also readies the worker, since an iPhone subscribes only within the tap itself. */
export async function pushState(key: string): Promise<PushState> {
  const stopped = obstacle();
  if (stopped) return stopped;
  await navigator.serviceWorker.register("/notices.js");
  await navigator.serviceWorker.ready;
  const made = await subscription();
  if (!made) return "off";
  // A server that was set up afresh has another key.
  if (!isSignedBy(made, key)) return made.unsubscribe().then(() => "off");
  await report(made);
  return "on";
}

export async function turnPushOn(key: string, locale: Locale): Promise<PushState> {
  const { pushManager } = await navigator.serviceWorker.ready;
  const made = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: key })
    .catch(() => null);
  if (!made) return obstacle() ?? (Notification.permission === "granted" ? "failed" : "off");
  try {
    await report(made, locale);
  } catch (error) {
    await made.unsubscribe();
    throw error;
  }
  return "on";
}

export async function turnPushOff(): Promise<PushState> {
  const made = await subscription();
  if (made) await api.notice.unsubscribe.mutate({ endpoint: made.endpoint });
  await made?.unsubscribe();
  return "off";
}
