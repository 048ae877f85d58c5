import { defineTopic } from "../topic";
import { importScenario } from "./importing";

export const scenarioTopic = defineTopic({ commands: [importScenario] });
