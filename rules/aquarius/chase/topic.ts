import { defineTopic } from "@/rules/core/topic";

export const chaseTopic = defineTopic({});
