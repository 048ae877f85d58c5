import { defineTopic } from "@/rules/core/topic";
import { grimoire } from "./ritual";

export const supernaturalTopic = defineTopic({ records: [grimoire] });
