import { on } from "../events";
import { sceneStopping } from "../scenes/events";
import { defineTopic } from "../topic";
import { MAP_COMMANDS } from "./atlas";
import { PIN_COMMANDS, TOKEN_COMMANDS } from "./pieces";
import { type Maps, maps, pins, shownMap, tokens } from "./records";
import { FOG_COMMANDS } from "./fog/painting";
import { coveredPictures } from "./fog/pictures";
import { patches, sights, strokes } from "./fog/records";
import { hideArrivals } from "./fog/sighting";
import { setDoor } from "./walls/doors";
import { WALL_COMMANDS } from "./walls/drawing";
import { walls } from "./walls/records";

export const mapTopic = defineTopic({
  commands: [
    ...MAP_COMMANDS,
    ...TOKEN_COMMANDS,
    ...PIN_COMMANDS,
    ...FOG_COMMANDS,
    ...WALL_COMMANDS,
    setDoor,
  ],
  records: [shownMap, maps, tokens, pins, walls, patches, strokes, sights],
  listeners: [on(sceneStopping, (tx) => tx.set(shownMap, shownMap.initial)), hideArrivals],
  guardedImages: coveredPictures,
  images: (view) => view.all<Maps>("map").flatMap(({ imageId }) => imageId ?? []),
});
