import { defineTopic } from "../topic";
import { pinEntry } from "./pins";

export const chronicleTopic = defineTopic({ commands: [pinEntry] });
