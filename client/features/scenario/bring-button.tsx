import { FolderUp } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Button } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";
import { BringFolder } from "./bring-folder";
import type { Brought } from "./pack";
import { useDrop } from "./use-drop";

/** While it is on the screen, a folder may also be dropped anywhere. */
export function BringButton(): ReactNode {
  const t = useTranslations("folder");
  const [open, setOpen] = useState<{ dropped?: Promise<Brought[]> }>();
  const close = (): void => setOpen(undefined);
  const hovering = useDrop(
    () => document.querySelector("dialog[open]") === null,
    (dropped) => setOpen({ dropped }),
  );
  return (
    <>
      <Button variant={hovering ? "primary" : "plain"} onClick={() => setOpen({})}>
        <FolderUp aria-hidden size={18} /> {t("bring")}
      </Button>
      {open && (
        <Dialog wide title={t("bring")} onClose={close}>
          <BringFolder dropped={open.dropped} onClose={close} />
        </Dialog>
      )}
    </>
  );
}
