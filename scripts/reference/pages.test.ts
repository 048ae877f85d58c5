import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { z } from "zod";
import { referencePages } from "./pages";
import { jsonSchema, signature } from "./signature";

test.each(referencePages())("%s is current, or else run `npm run reference`", (path, text) => {
  expect(readFileSync(path, "utf8")).toBe(text);
});

test("a signature shows what is optional, with bounds, choices and defaults", () => {
  const schema = z.object({
    dice: z.int().min(1).max(100),
    mode: z.enum(["single", "burst"]).default("single"),
    at: z
      .array(z.object({ x: z.number().nullable() }))
      .max(5)
      .optional(),
  });
  expect(signature(jsonSchema(schema))).toBe(
    '{dice: integer 1…100, mode?: "single" | "burst" = "single", at?: [{x: number | null}; up to 5]}',
  );
});
