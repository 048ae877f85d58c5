import { defineTopic } from "@/rules/core/topic";

export const timeTopic = defineTopic({});
