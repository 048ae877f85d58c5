import { defineTopic } from "../topic";
import { rememberFates } from "./fates";
import { moments } from "./moment";

export const storyTopic = defineTopic({ records: [moments], listeners: [rememberFates] });
