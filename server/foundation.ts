import { randomInt } from "node:crypto";
import type { Database } from "@/db/database";
import type { Dice } from "@/rules/dice/dice";
import type { Cost } from "./auth/password";
import type { Config } from "./config";
import type { Log } from "./log";
import type { Messages } from "./messages";

/** What every service is built on. */
export interface Foundation {
  readonly config: Config;
  readonly log: Log;
  readonly database: Database;
  readonly dice: Dice;
  readonly passwordCost: Cost;
  readonly messages: Messages;
}

export const fairDice: Dice = { roll: (sides) => randomInt(1, sides + 1) };
