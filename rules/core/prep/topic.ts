import { defineTopic } from "../topic";
import {
  encounters,
  endEncounter,
  followNames,
  removeEncounter,
  saveEncounter,
  startEncounter,
} from "./encounters";
import {
  handoutEntries,
  type Handouts,
  handouts,
  hideHandout,
  readHandout,
  removeHandout,
  saveHandout,
  showHandout,
} from "./handouts";
import { setPortrait } from "./portraits";

export const prepTopic = defineTopic({
  commands: [
    saveHandout,
    showHandout,
    hideHandout,
    readHandout,
    removeHandout,
    saveEncounter,
    startEncounter,
    endEncounter,
    removeEncounter,
    setPortrait,
  ],
  records: [handouts, encounters],
  entries: [handoutEntries],
  listeners: [followNames],
  images: (view) => view.all<Handouts>("handout").flatMap(({ imageId }) => imageId ?? []),
});
