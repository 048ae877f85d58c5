import { Refusal } from "@/rules/core/refusal";

/** Runs a rule as a preview: what it gives, or the refusal that the command would meet. */
export function attempt<Value>(rule: () => Value): { value?: Value; refusal?: Refusal } {
  try {
    return { value: rule() };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error };
    throw error;
  }
}
