import { z } from "zod";
import { defineSequel } from "@/rules/core/prompts/sequel";
import { idSchema } from "@/rules/core/schemas";
import type { CheckResult } from "../checks/outcome";
import { endTurnIfSpent } from "../rounds/turns";

/** For a check from which nothing follows but the end of a turn. */
export const afterDeed = defineSequel({
  kind: "deed",
  data: z.object({ characterId: idSchema }),
  run: (tx, { characterId }, _: CheckResult) => endTurnIfSpent(tx, characterId),
});
