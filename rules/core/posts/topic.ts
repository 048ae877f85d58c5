import { defineTopic } from "../topic";

export const postsTopic = defineTopic({});
