/** Shaped like a tRPC error, so that it is translated the same way. */
class SignInRefused extends Error {
  constructor(readonly data: { refusal: unknown }) {
    super("The sign-in was refused");
  }
}

interface Providers {
  password: { login: string; password: string };
  guest: { name: string } & ({ invite: string } | { campaignId: string });
  device: { token: string };
}

/** next-auth's own client would add its session polling to every phone's script. */
async function post(action: string, fields: Record<string, string>): Promise<void> {
  const { csrfToken } = await (await fetch("/api/auth/csrf")).json();
  const response = await fetch(`/api/auth/${action}`, {
    method: "POST",
    body: new URLSearchParams({ ...fields, csrfToken, callbackUrl: "/", json: "true" }),
  });
  const { url, error } = await response.json();
  if (error) throw new SignInRefused(error.data);
  const outcome = new URL(url).searchParams;
  const refusal = outcome.get("error");
  if (refusal) throw new SignInRefused({ refusal: JSON.parse(refusal) });
  if (outcome.has("csrf")) throw new SignInRefused({ refusal: { code: "cookies-blocked" } });
}

export function signIn<Id extends keyof Providers>(
  provider: Id,
  fields: Providers[Id],
): Promise<void> {
  return post(`callback/${provider}`, fields);
}

/** This browser's notices end with the worker that shows them. */
export async function signOut(): Promise<void> {
  await post("signout", {});
  await (await navigator.serviceWorker?.getRegistration())?.unregister();
}

/** Starts the cookie's year afresh. A failure only leaves the old cookie in place. */
export function renewSession(): void {
  fetch("/api/auth/session")
    .then((response) => response.text())
    .catch(() => undefined);
}
