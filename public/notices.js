// The service worker. It shows pushed notices, and neither caches nor touches any page.

const ICON = "/icon-192.png";

/** A push that shows nothing can cost the subscription, so even an unreadable one is shown. */
function noticeIn(message) {
  try {
    return message.json();
  } catch {
    return { title: "Shirma", path: "/" };
  }
}

function show({ title, body, lang, tag, path, noticeId, actions = [] }, more = {}) {
  return self.registration.showNotification(title, {
    body,
    lang,
    tag,
    icon: ICON,
    renotify: Boolean(tag),
    actions: actions.length <= (Notification.maxActions ?? 0) ? actions : [],
    data: { path, noticeId },
    ...more,
  });
}

async function call(procedure, input) {
  const response = await fetch(`/api/trpc/${procedure}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(input),
  });
  if (!response.ok) throw new Error(`${procedure} answered ${response.status}`);
  return (await response.json()).result.data;
}

async function open(path) {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const page = pages.find(({ url }) => new URL(url).pathname === new URL(path, url).pathname);
  await (page ? page.focus() : self.clients.openWindow(path));
}

/** Puts the result in the notice's place. If the server cannot be asked, its page says why. */
async function answer({ title, lang, tag, data: { path, noticeId } }, code) {
  const answered = await call("notice.answer", { noticeId, code }).catch(() => null);
  if (!answered) return open(path);
  const body = answered.lines.join("\n");
  return show({ title, body, lang, tag, path }, { renotify: false, silent: true });
}

async function resubscribe({ oldSubscription, newSubscription }) {
  const fresh =
    newSubscription ??
    (oldSubscription && (await self.registration.pushManager.subscribe(oldSubscription.options)));
  if (fresh) await call("notice.subscribe", fresh);
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("push", (event) => event.waitUntil(show(noticeIn(event.data))));
self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resubscribe(event)));
self.addEventListener("notificationclick", (event) => {
  const { notification, action } = event;
  notification.close();
  event.waitUntil(action ? answer(notification, action) : open(notification.data.path));
});
