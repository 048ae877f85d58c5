import { useMemo } from "react";
import { lettersIn, parsed, type Letter, type Pile } from "@/client/connection/storage";
import { useStored } from "@/client/ui/stored";
import { sameJson } from "@/rules/core/json";
import { useTable, type DraftHandle } from "./hooks";

/** The start of every key under which this device remembers a choice for this seat. */
export function useSeatKey(): string {
  return useTable().storage.seatKey;
}

export function useLetters(pile: Pile): Letter[] {
  const [text] = useStored(useTable().storage.pileKey(pile));
  return useMemo(() => lettersIn(text), [text]);
}

export interface Draft<Fields> extends DraftHandle {
  value: Fields;
  /** Whether it differs from what is saved. */
  changed: boolean;
  change: (part: Partial<Fields>) => void;
  discard: () => void;
}

/** The fields that were touched, over the saved ones. */
export function withFields<Fields extends object>(saved: Fields, fields: string | null): Fields {
  return Object.assign({}, saved, parsed(fields));
}

/**
 * What a person is writing in a form, kept on this device at every keystroke. Give it to `send`
 * with its command. Until the server answers, it shows what was sent and cannot be changed;
 * with `next`, it starts afresh at once, for the next message or post.
 */
export function useDraft<Fields extends object>(
  name: string,
  saved: Fields,
  { next = false } = {},
): Draft<Fields> {
  const { storage } = useTable();
  const [fields] = useStored(storage.draftKey(name));
  const letters = useLetters("outbox");
  const waiting = next
    ? undefined
    : letters.find(({ draft }) => draft?.name === name && draft.fields);
  const value = withFields(saved, waiting?.draft?.fields ?? fields);
  return {
    name,
    waiting,
    value,
    changed: !sameJson(value, saved),
    change(part) {
      if (waiting) return;
      // Read afresh: an upload may end long after the render that began it.
      const touched = JSON.stringify({ ...withFields({}, storage.draft(name)), ...part });
      storage.setDraft(name, sameJson(withFields(saved, touched), saved) ? null : touched);
    },
    discard: () => storage.setDraft(name, null),
  };
}

/** For a form with one text to keep. Spread `field` into its `TextField` or `TextArea`. */
export function useTextDraft(
  name: string,
  saved = "",
): Draft<{ text: string }> & {
  text: string;
  field: { value: string; readOnly: boolean; onChange: (text: string) => void };
} {
  const draft = useDraft(name, { text: saved });
  const { text } = draft.value;
  const onChange = (typed: string): void => draft.change({ text: typed });
  return { ...draft, text, field: { value: text, readOnly: !!draft.waiting, onChange } };
}
