import type { z } from "zod";
import { Refusal } from "./refusal";

/** The refusal for a failed parse, naming the first field at fault and its limit. */
export function refusalFor(error: z.ZodError): Refusal {
  const [issue] = error.issues;
  const field = issue?.path.join(".").slice(0, 100) || "input";
  if (issue?.code === "too_big") {
    const params = { field, max: Number(issue.maximum) };
    if (issue.origin === "string") return new Refusal("too-long", params);
    return issue.origin === "array"
      ? new Refusal("too-many", params)
      : new Refusal("too-big", params);
  }
  if (issue?.code === "too_small") {
    const params = { field, min: Number(issue.minimum) };
    if (issue.origin === "number") return new Refusal("too-small", params);
    return params.min === 1 ? new Refusal("empty", { field }) : new Refusal("too-short", params);
  }
  return new Refusal("malformed", { field, reason: issue?.message.slice(0, 200) ?? "" });
}

export function parseInput<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw refusalFor(parsed.error);
  return parsed.data;
}
