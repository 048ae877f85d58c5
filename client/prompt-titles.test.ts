import { expect, test } from "vitest";
import { RULESET_IDS } from "@/rules/registry";
import { Messages } from "@/server/messages";
import { slotsOf } from "./compose";

test.each(RULESET_IDS)("each prompt of %s reads on from “Waiting for Vera”", async (ruleset) => {
  const { prompts } = slotsOf((await import(`./games/${ruleset}/slots.ts`)).screens);
  const messages = new Messages();
  const t = (key, params) => messages.format("en", key, params, ruleset);
  expect(prompts.length).toBeGreaterThan(0);
  for (const { kind, title } of prompts) expect.soft(title(null, { t }), kind).toMatch(/^to /);
});
