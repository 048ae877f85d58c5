import { defineTopic } from "../topic";

export const mapTopic = defineTopic({});
