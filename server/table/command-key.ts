import { createHash } from "node:crypto";
import { isObject } from "@/rules/core/json";
import { refuse } from "@/rules/core/refusal";

const MAX_DEPTH = 32;

function canonical(value: unknown, depth: number): unknown {
  if (depth > MAX_DEPTH) refuse("too-nested", { max: MAX_DEPTH });
  if (Array.isArray(value)) return value.map((item) => canonical(item, depth + 1));
  if (!isObject(value)) return value;
  const names = Object.keys(value).sort();
  return Object.fromEntries(names.map((name) => [name, canonical(value[name], depth + 1)]));
}

/** The same for the same command, in whatever order its fields were sent. */
export function inputHashOf(command: unknown): string {
  const text = JSON.stringify(canonical(command, 0) ?? null);
  return createHash("sha256").update(text).digest("base64url").slice(0, 22);
}
