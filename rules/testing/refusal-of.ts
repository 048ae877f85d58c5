import { Refusal } from "@/rules/core/refusal";

/** The code of the refusal that `attempt` meets, or null if it goes through. */
export function refusalOf(attempt: () => unknown): string | null {
  try {
    attempt();
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error.code;
    throw error;
  }
}
