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
  listeners: [dropOnLeaving],
});
