import { defineTopic } from "../topic";

export const prepTopic = defineTopic({});
