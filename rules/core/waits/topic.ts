import { defineTopic } from "../topic";
import { leaveToGm, nudge, setTimeLimit, tend } from "./deadlines";
import { timeLimit } from "./time-limit";
import { waits } from "./wait";

export const waitsTopic = defineTopic({
  commands: [setTimeLimit, nudge, tend, leaveToGm],
  records: [waits, timeLimit],
});
