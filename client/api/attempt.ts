import type { Coded } from "@/client/i18n/hooks";
import { refusalOf } from "./bridge";

/** For server components: a call's answer, or the refusal to show in its place. */
export async function attempt<T>(call: Promise<T>): Promise<{ value: T } | { refusal: Coded }> {
  try {
    return { value: await call };
  } catch (error) {
    const refusal = refusalOf(error);
    if (!refusal) throw error;
    return { refusal };
  }
}
