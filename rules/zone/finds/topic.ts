import { on } from "@/rules/core/events";
import { sceneAbandoned } from "@/rules/core/scenes/events";
import { defineTopic } from "@/rules/core/topic";
import { dropOnLeaving, moveFind } from "./carrying";
import { discoveries, finds } from "./find";
import { identified, identify, share } from "./identify";
import { PLACING } from "./placing";
import { anomalyTable, artefactTable } from "./tables";

export const findsTopic = defineTopic({
  commands: [identify, share, moveFind, ...PLACING],
  records: [finds],
  ruleTables: [anomalyTable, artefactTable],
  entries: [discoveries],
  sequels: [identified],
  listeners: [
    on(sceneAbandoned, (tx) => tx.all(finds).forEach(({ id }) => tx.remove(finds, id))),
    dropOnLeaving,
  ],
});
