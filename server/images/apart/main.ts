// The picture process. It says that it is ready, and then answers one order at a time.
import { Refusal } from "@/rules/core/refusal";
import { JOBS, type Jobs } from "./jobs";

export interface Order {
  readonly job: keyof Jobs;
  readonly given: readonly unknown[];
}

export type Answer<Result> =
  | { readonly result: Result }
  | { readonly refusal: Pick<Refusal, "code" | "params"> }
  | { readonly fault: string };

async function answer({ job, given }: Order): Promise<Answer<unknown>> {
  try {
    return { result: await Reflect.apply(JOBS[job], undefined, given) };
  } catch (error) {
    if (!(error instanceof Refusal)) return { fault: String(error) };
    return { refusal: { code: error.code, params: error.params } };
  }
}

process.on("message", async (order: Order) => {
  process.send?.(await answer(order));
  // A whole picture's pixels lie outside the heap, which is too small to be collected unasked.
  if (order.job !== "mask") globalThis.gc?.();
});
// Ctrl+C reaches this process too, while the server is still finishing its uploads.
process.on("SIGINT", () => undefined).on("disconnect", () => process.exit());
process.send?.("ready");
