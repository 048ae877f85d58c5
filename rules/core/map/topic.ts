import { on } from "../events";
import { sceneStopping } from "../scenes/events";
import { defineTopic } from "../topic";
import { MAP_COMMANDS } from "./atlas";
import { PIN_COMMANDS, TOKEN_COMMANDS } from "./pieces";
import { type Maps, maps, pins, shownMap, tokens } from "./records";

export const mapTopic = defineTopic({
  commands: [...MAP_COMMANDS, ...TOKEN_COMMANDS, ...PIN_COMMANDS],
  records: [shownMap, maps, tokens, pins],
  listeners: [on(sceneStopping, (tx) => tx.set(shownMap, shownMap.initial))],
  images: (view) => view.all<Maps>("map").flatMap(({ imageId }) => imageId ?? []),
});
