import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { z } from "zod";
import { breaks, inputsOf, publicInputs } from "../support/public-inputs";

test.each(readdirSync("e2e/frozen"))("all that release %s accepted still is", (release) => {
  const then = JSON.parse(readFileSync(`e2e/frozen/${release}/inputs.json`, "utf8"));
  expect(then).toMatchObject({ "mutation:table.command key": "required" });
  expect(breaks(then, publicInputs())).toEqual([]);
});

test("a dropped field or value and a new demand are breaks, and an addition is not", () => {
  const shot = (shape) => inputsOf("shot", z.object(shape));
  const then = shot({ mode: z.enum(["single", "burst"]), aim: z.string().optional() });
  const wider = shot({
    mode: z.enum(["single", "burst", "auto"]),
    aim: z.string().optional(),
    cover: z.object({ dice: z.number() }).optional(),
  });
  expect(breaks(then, wider)).toEqual([]);
  expect(breaks(then, shot({ mode: z.enum(["single"]), metres: z.number() }))).toEqual([
    "shot mode =burst is gone",
    "shot aim is gone",
    "shot metres is now required",
  ]);
});
