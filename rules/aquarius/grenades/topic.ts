import { defineTopic } from "@/rules/core/topic";

export const grenadesTopic = defineTopic({});
