import { Check, Pencil } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useViewer } from "@/app/_table/hooks";
import { IconButton } from "@/app/_ui/button";
import { Panel } from "@/app/_ui/card";
import { NumberField } from "@/app/_ui/fields";

interface SheetPanelProps {
  title: string;
  aside?: ReactNode;
  /** Replaces the contents while the pencil is pressed. Each of its fields saves by itself. */
  editor: ReactNode;
  /** The player may edit it too. */
  open?: boolean;
  children: ReactNode;
}

export function SheetPanel({ title, aside, editor, open, children }: SheetPanelProps): ReactNode {
  const t = useTranslations("sheet");
  const { role } = useViewer();
  const [editing, setEditing] = useState(false);
  const Icon = editing ? Check : Pencil;
  const pencil = (open || role === "gm") && (
    <IconButton
      className="-my-2 -mr-2 print:hidden"
      label={t(editing ? "done" : "edit", { title })}
      onClick={() => setEditing(!editing)}
    >
      <Icon aria-hidden size={16} />
    </IconButton>
  );
  return (
    <Panel
      title={title}
      className="@container break-inside-avoid"
      aside={
        <>
          {aside}
          {pencil}
        </>
      }
    >
      {editing ? editor : children}
    </Panel>
  );
}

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
    <NumberField
      label={label}
      min={0}
      max={max}
      value={typed ?? value}
      onChange={setTyped}
      onBlur={() => void save()}
      onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
    />
  );
}
