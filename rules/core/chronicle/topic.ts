import { defineTopic } from "../topic";

export const chronicleTopic = defineTopic({});
