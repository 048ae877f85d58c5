import { defineTopic } from "@/rules/core/topic";

export const supernaturalTopic = defineTopic({});
