import { api } from "@/client/api/client";
import { signIn } from "@/client/api/session";

/**
 * Comes before signing the other devices out with `stay`. This browser takes a new session, which
 * no copy of its old cookie shares. Wherever the connection is cut, it holds a cookie that works.
 */
export async function takeNewSession(): Promise<void> {
  const { token } = await api.account.linkDevice.mutate();
  await signIn("device", { token });
}

/** Says how many unused invites went with them. */
export async function signOthersOut(): Promise<number> {
  await takeNewSession();
  return (await api.account.signOutEverywhere.mutate({ stay: true })).voidedInvites;
}
