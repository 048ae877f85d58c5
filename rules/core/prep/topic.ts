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
  followPages,
  handoutEntries,
  type Handouts,
  handouts,
  hideHandout,
  leaveWithPage,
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
  listeners: [followNames, followPages, leaveWithPage],
  images: (view) =>
    view
      .all<Handouts>("handout")
      .flatMap(({ imageId, pictureIds }) => pictureIds.concat(imageId ?? [])),
});
