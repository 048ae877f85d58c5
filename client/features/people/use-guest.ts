import { useRef } from "react";
import { signIn } from "@/client/api/session";

/** An invite, or a table's own address. */
export type Door = { token: string } | { campaignId: string };

/** Gives this browser a guest's account when it first needs one. */
export function useGuest(door: Door, known: boolean): (name: string) => Promise<void> {
  const signedIn = useRef(known);
  return async (name) => {
    if (signedIn.current) return;
    await signIn("guest", "token" in door ? { name, invite: door.token } : { name, ...door });
    signedIn.current = true;
  };
}
