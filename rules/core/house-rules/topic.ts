import { defineTopic } from "../topic";

export const houseRulesTopic = defineTopic({});
