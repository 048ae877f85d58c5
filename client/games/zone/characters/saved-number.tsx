import { useState, type ReactNode } from "react";
import { NumberField } from "@/client/ui/fields";

interface SavedNumberProps {
  label: string;
  value: number;
  max: number;
  onSave: (value: number) => Promise<boolean>;
}

/** Saves on Enter or on leaving the field, and keeps what was typed until then. */
export function SavedNumber({ label, value, max, onSave }: SavedNumberProps): ReactNode {
  const [typed, setTyped] = useState<number>();
  async function save(): Promise<void> {
    if (typed === undefined) return;
    if (typed === value || (await onSave(typed)))
      setTyped((now) => (now === typed ? undefined : now));
  }
  return (
    <div data-form className="min-w-0">
      <NumberField
        label={label}
        min={0}
        max={max}
        value={typed ?? value}
        onChange={setTyped}
        onBlur={() => void save()}
        onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
      />
    </div>
  );
}
