import { defineTopic } from "../topic";
import { waits } from "./wait";

export const waitsTopic = defineTopic({ records: [waits] });
