import { expect, test } from "vitest";
import { aquariusSlots } from "@/client/games/aquarius/slots";
import { zoneSlots } from "@/client/games/zone/slots";
import { Messages } from "@/server/messages";

test.each([
  ["aquarius", aquariusSlots],
  ["zone", zoneSlots],
])("each prompt of %s reads on from “Waiting for Vera”", (ruleset, { prompts }) => {
  const messages = new Messages();
  const t = (key, params) => messages.format("en", key, params, ruleset);
  expect(prompts.length).toBeGreaterThan(0);
  for (const { kind, title } of prompts) expect.soft(title(null, { t }), kind).toMatch(/^to /);
});
