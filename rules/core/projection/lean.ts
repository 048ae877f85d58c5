import type { RecordView } from "../protocol";
import type { RecordKind } from "../records/kind";
import type { Ruleset } from "../ruleset";

/** A snapshot or a frame without the texts that a client can fetch when it needs them. */
export function leaned<Message extends { records: RecordView[] }>(
  ruleset: Ruleset,
  message: Message,
): Message {
  const records = message.records.map((record) => {
    const kind: RecordKind | undefined = ruleset.records.get(record.kind);
    return kind?.lean ? { ...record, view: kind.lean(record.view) } : record;
  });
  return { ...message, records };
}
