import { defineTopic } from "@/rules/core/topic";

export const roundsTopic = defineTopic({});
