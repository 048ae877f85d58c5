import { charactersTopic } from "./characters/topic";
import { chatTopic } from "./chat/topic";
import { chronicleTopic } from "./chronicle/topic";
import { houseRulesTopic } from "./house-rules/topic";
import { mapTopic } from "./map/topic";
import { notesTopic } from "./notes/topic";
import { postsTopic } from "./posts/topic";
import { prepTopic } from "./prep/topic";
import { promptsTopic } from "./prompts/topic";
import { scenesTopic } from "./scenes/topic";
import { seatsTopic } from "./seats/topic";
import type { CommandOf } from "./topic";
import { undoTopic } from "./undo/topic";
import { waitsTopic } from "./waits/topic";

/** What every ruleset gets. */
export const CORE_TOPICS = [
  seatsTopic,
  charactersTopic,
  scenesTopic,
  promptsTopic,
  undoTopic,
  chatTopic,
  postsTopic,
  notesTopic,
  prepTopic,
  mapTopic,
  chronicleTopic,
  houseRulesTopic,
  waitsTopic,
] as const;

export type CoreCommand = CommandOf<(typeof CORE_TOPICS)[number]>;
