import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useCommand, useViewer } from "@/client/kit/hooks";
import { ConfirmDialog, Dialog } from "@/client/ui/dialog";
import { LocalTime } from "@/client/ui/local-time";
import { Menu } from "@/client/ui/menu";
import type { Jotting } from "@/rules/core/knowledge/notebook";
import { controls } from "@/rules/core/viewer";
import { JottingForm } from "./jotting-form";

export function JottingRow({ jotting }: { jotting: Jotting }): ReactNode {
  const t = useTranslations();
  const { id: jottingId, name, text, added } = jotting;
  const own = controls(useViewer(), jotting);
  const { send, busy } = useCommand();
  const [open, setOpen] = useState<"edit" | "remove">();
  const close = (): void => setOpen(undefined);
  return (
    <li className="flex items-start gap-1 border-t pt-2">
      <div className="min-w-0 flex-1">
        <p className="text-xs text-quiet">
          <bdi>{name}</bdi> · <LocalTime at={added} />
        </p>
        <p className="whitespace-pre-line">{text}</p>
      </div>
      {own && (
        <Menu
          label={t("case.notebook.menu", { name })}
          className="-mr-2"
          items={[
            { label: t("prep.edit"), onSelect: () => setOpen("edit") },
            { label: t("prep.delete"), danger: true, onSelect: () => setOpen("remove") },
          ]}
        />
      )}
      {open === "edit" && (
        <Dialog title={t("case.notebook.title")} onClose={close}>
          <JottingForm jotting={jotting} onSent={close} />
        </Dialog>
      )}
      {open === "remove" && (
        <ConfirmDialog
          title={t("case.notebook.remove")}
          action={t("prep.delete")}
          busy={busy}
          onConfirm={() => void send({ type: "notebook.remove", jottingId })}
          onClose={close}
        >
          <p className="line-clamp-4">{text}</p>
        </ConfirmDialog>
      )}
    </li>
  );
}
