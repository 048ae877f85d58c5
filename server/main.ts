import { readConfig } from "./config";
import { fairDice } from "./foundation";
import { serve } from "./serve";

await serve({
  config: readConfig(process.env),
  dice: fairDice,
  dev: process.env.NODE_ENV === "development",
});
