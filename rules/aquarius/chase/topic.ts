import type { Reader } from "@/rules/core/records/reader";
import { refuse } from "@/rules/core/refusal";
import { defineTopic } from "@/rules/core/topic";
import { answerPrompt, standingPursuit } from "./answer";
import { afterAttempt } from "./attempt";
import { briefs } from "./briefs";
import { afterControl, controlPrompt } from "./control";
import { cruise, manoeuvre } from "./drive";
import { alongsidePrompt } from "./gaps";
import { lineUps } from "./line-up";
import { CHASE_LISTENERS } from "./listeners";
import { obstacleCommand, obstaclePrompt, stalematePrompt } from "./obstacle";
import { chases } from "../vehicles/record";
import { CHASE_RULINGS } from "./rulings";
import { requireSpeed, startChase } from "./start";
import { chaseSettings, manoeuvreTable, roadTable, vehicleTable } from "../vehicles/tables";

function verify(reader: Reader): void {
  const { rows } = reader.one(vehicleTable);
  const muddled = rows.find(({ average, maximum }) => average > maximum);
  if (muddled) refuse("average-over-maximum", { vehicle: muddled.name });
  const roads = reader.one(roadTable).rows;
  for (const chase of reader.all(chases)) {
    for (const { vehicle, speed } of Object.values(chase.cars)) {
      requireSpeed(rows.find(({ id }) => id === vehicle) ?? refuse("vehicle-in-chase"), speed);
    }
    if (chase.road.some((road) => !roads.some(({ id }) => id === road))) refuse("road-in-chase");
  }
}

export const chaseTopic = defineTopic({
  commands: [startChase, manoeuvre, cruise, obstacleCommand, ...CHASE_RULINGS],
  records: [chases],
  ruleTables: [vehicleTable, manoeuvreTable, roadTable],
  settings: [chaseSettings],
  entries: [lineUps],
  prompts: [answerPrompt, controlPrompt, alongsidePrompt, stalematePrompt, obstaclePrompt],
  briefs,
  sequels: [afterAttempt, afterControl],
  standingOrders: [standingPursuit],
  listeners: CHASE_LISTENERS,
  verify,
});
