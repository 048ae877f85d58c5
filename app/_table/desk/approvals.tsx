import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Button } from "@/app/_ui/button";
import { Dialog } from "@/app/_ui/dialog";
import { TextField } from "@/app/_ui/fields";
import { LIMITS } from "@/rules/core/limits";

import { useCommand, useSlots } from "../hooks";
import { Parts } from "../parts";
import type { CharacterProps } from "../slots";
import { WaitingRow } from "./waiting-row";

export function SheetRow({ character }: CharacterProps): ReactNode {
  const t = useTranslations("desk.approval");
  const { sheet } = useSlots();
  const [open, setOpen] = useState(false);
  const [remark, setRemark] = useState("");
  const { send, busy } = useCommand();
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
            <Button
              variant="primary"
              busy={busy}
              onClick={() => void send({ type: "character.approve", characterId })}
            >
              {t("approve")}
            </Button>
            <TextField
              className="flex-1 basis-48"
              label={t("remark")}
              maxLength={LIMITS.line}
              value={remark}
              onChange={setRemark}
            />
            <Button
              busy={busy}
              onClick={() => void send({ type: "character.return", characterId, remark })}
            >
              {t("sendBack")}
            </Button>
          </div>
          <Parts of={sheet} props={{ character }} />
        </Dialog>
      )}
    </WaitingRow>
  );
}
