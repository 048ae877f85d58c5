import { charactersTopic } from "./characters/topic";
import { chatTopic } from "./chat/topic";
import { chronicleTopic } from "./chronicle/topic";
import { houseRulesTopic } from "./house-rules/topic";
import { knowledgeTopic } from "./knowledge/topic";
import { mapTopic } from "./map/topic";
import { notesTopic } from "./notes/topic";
import { pagesTopic } from "./pages/topic";
import { postsTopic } from "./posts/topic";
import { prepTopic } from "./prep/topic";
import { promptsTopic } from "./prompts/topic";
import { reuseTopic } from "./reuse/topic";
import { scenarioTopic } from "./scenario/topic";
import { scenesTopic } from "./scenes/topic";
import { seatsTopic } from "./seats/topic";
import { storyTopic } from "./story/topic";
import { thingsTopic } from "./things/topic";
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
  pagesTopic,
  notesTopic,
  prepTopic,
  mapTopic,
  thingsTopic,
  chronicleTopic,
  houseRulesTopic,
  waitsTopic,
  knowledgeTopic,
  storyTopic,
  scenarioTopic,
  reuseTopic,
] as const;

export type CoreCommand = CommandOf<(typeof CORE_TOPICS)[number]>;
