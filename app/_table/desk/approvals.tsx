import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Button } from "@/app/_ui/button";
import { Dialog } from "@/app/_ui/dialog";
import { TextField } from "@/app/_ui/fields";
import { LIMITS } from "@/rules/core/limits";
import { CommandButton } from "../command-button";
import { useSlots } from "../hooks";
import { Parts } from "../parts";
import type { CharacterProps } from "../slots";
import { WaitingRow } from "./waiting-row";

export function SheetRow({ character }: CharacterProps): ReactNode {
  const t = useTranslations("desk.approval");
  const { sheet } = useSlots();
  const [open, setOpen] = useState(false);
  const [remark, setRemark] = useState("");
  const characterId = character.id;
  return (
    <WaitingRow
      who={character.name}
      what={t("newSheet")}
      buttons={<Button onClick={() => setOpen(true)}>{t("review")}</Button>}
    >
      {open && (
        <Dialog wide title={character.name} onClose={() => setOpen(false)}>
          <div className="flex flex-wrap items-end gap-2">
            <CommandButton variant="primary" command={{ type: "character.approve", characterId }}>
              {t("approve")}
            </CommandButton>
            <TextField
              className="flex-1 basis-48"
              label={t("remark")}
              maxLength={LIMITS.line}
              value={remark}
              onChange={setRemark}
            />
            <CommandButton command={{ type: "character.return", characterId, remark }}>
              {t("sendBack")}
            </CommandButton>
          </div>
          <Parts of={sheet} props={{ character }} />
        </Dialog>
      )}
    </WaitingRow>
  );
}
