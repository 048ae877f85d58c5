import { defineDemo } from "@/rules/core/prep/demo";
import { defineTopic } from "@/rules/core/topic";
import { DEMO } from "./demo";
import { savedChase } from "./saved-chase";

export const prepTopic = defineTopic({ commands: [defineDemo(DEMO)], listeners: [savedChase] });
