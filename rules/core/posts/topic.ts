import { defineTopic } from "../topic";
import { markRead, readMarks } from "./read-marks";

export const postsTopic = defineTopic({ commands: [markRead], records: [readMarks] });
