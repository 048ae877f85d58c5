import type { NewNotice } from "@/db/queries/notices";
import { chatEntries } from "@/rules/core/chat/topic";
import type { Decision } from "@/rules/core/decide";
import type { EntryChange } from "@/rules/core/entries/kind";
import type { Reader } from "@/rules/core/records/reader";
import type { RecordChange } from "@/rules/core/records/store";
import { type Seat, seats, viewerOf } from "@/rules/core/seats/seat";
import { type Wait, waits } from "@/rules/core/waits/wait";
import { isFor } from "@/rules/core/waits/waiting";

interface Call extends Pick<NewNotice, "cause" | "subjectId"> {
  concerns(seat: Seat): boolean;
}

function causeOf(before: Wait | null, after: Wait): Call["cause"] | null {
  const isNew = (time: "nudgedAt" | "remindedAt"): boolean =>
    after[time] !== undefined && after[time] !== before?.[time];
  if (isNew("nudgedAt")) return "nudge";
  if (isNew("remindedAt")) return "reminder";
  return before ? null : "wait";
}

function waitCall({ kind, before, after }: RecordChange): Call | [] {
  if (kind !== waits.kind || !after) return [];
  const wait = waits.schema.parse(after.data);
  const cause = causeOf(before && waits.schema.parse(before.data), wait);
  return cause
    ? { cause, subjectId: wait.id, concerns: (seat) => isFor(viewerOf(seat), wait) }
    : [];
}

/** A GM can read every whisper, but is told only of those to them. */
function whisperCall({ before, after: { id, kind, audience, data } }: EntryChange): Call | [] {
  if (before || kind !== chatEntries.kind || !Array.isArray(audience)) return [];
  const { author, to } = chatEntries.schema.parse(data);
  const isAddressed = (seat: Seat): boolean =>
    to?.length === 0 ? seat.role === "gm" : audience.includes(seat.id);
  return {
    cause: "whisper",
    subjectId: id,
    concerns: (seat) => seat.id !== author.seatId && isAddressed(seat),
  };
}

function seatsAfter(before: Reader, changes: readonly RecordChange[]): Seat[] {
  const all = new Map(before.all(seats).map((seat) => [seat.id, seat]));
  for (const { kind, id, after } of changes) {
    if (kind === seats.kind && after) all.set(id, seats.schema.parse(after.data));
  }
  return [...all.values()].filter(({ status }) => status === "active");
}

/** Whom a commit calls to the table. Whether each is told is decided later, when it is sent. */
export function noticesOf(before: Reader, { changes, entries }: Decision): NewNotice[] {
  const calls = [...entries.flatMap(whisperCall), ...changes.flatMap(waitCall)];
  if (calls.length === 0) return [];
  const seated = seatsAfter(before, changes);
  return calls.flatMap(({ cause, subjectId, concerns }) =>
    seated
      .filter(concerns)
      .flatMap(({ id, accountIds }) =>
        accountIds.map((accountId) => ({ accountId, seatId: id, cause, subjectId })),
      ),
  );
}
