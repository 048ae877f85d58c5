import { defineTopic } from "../topic";
import { endEvening, evenings, recapEvening, recaps, startEvening } from "./evenings";
import { pinEntry } from "./pins";

export const chronicleTopic = defineTopic({
  commands: [startEvening, endEvening, recapEvening, pinEntry],
  records: [evenings],
  entries: [recaps],
});
