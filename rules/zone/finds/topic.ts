import { defineTopic } from "@/rules/core/topic";
import { dropOnLeaving, leaveFinds, moveFind } from "./carrying";
import { copyCarried, preparedFinds } from "./copying";
import { discoveries, finds } from "./find";
import { identified, identify, share } from "./identify";
import { findsIn } from "./lookup";
import { PLACING } from "./placing";
import { anomalyTable, artefactTable } from "./tables";

export const findsTopic = defineTopic({
  commands: [identify, share, moveFind, ...PLACING],
  records: [finds],
  ruleTables: [anomalyTable, artefactTable],
  entries: [discoveries],
  sequels: [identified],
  listeners: [leaveFinds, dropOnLeaving, copyCarried],
  prep: [preparedFinds],
  images: (view) => findsIn(view).flatMap(({ label }) => label.imageId ?? []),
});
