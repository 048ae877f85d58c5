import { Check, Pencil } from "lucide-react";
import { useTranslations } from "next-intl";
import { Suspense, useState, type ReactNode } from "react";
import { useViewer } from "@/client/kit/hooks";
import { IconButton } from "@/client/ui/button";
import { Panel } from "@/client/ui/card";
import { Loading } from "@/client/ui/empty-state";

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
      {editing ? <Suspense fallback={<Loading />}>{editor}</Suspense> : children}
    </Panel>
  );
}
