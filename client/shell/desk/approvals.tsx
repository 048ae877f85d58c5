import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useTextDraft } from "@/client/kit/drafts";
import { Button } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";
import { TextField } from "@/client/ui/fields";
import { LIMITS } from "@/rules/core/limits";
import { CommandButton } from "@/client/kit/command-button";
import { useSlots } from "@/client/kit/hooks";
import { Parts } from "@/client/kit/slots/parts";
import type { CharacterProps } from "@/client/kit/slots/slots";
import type { Wait } from "@/rules/core/waits/wait";
import { WaitingRow } from "./waiting-row";

export function SheetRow({ character, wait }: CharacterProps & { wait: Wait }): ReactNode {
  const t = useTranslations("desk.approval");
  const { sheet } = useSlots();
  const [open, setOpen] = useState(false);
  const draft = useTextDraft(`remark:${character.id}`);
  const { text: remark } = draft;
  const characterId = character.id;
  return (
    <WaitingRow
      who={character.name}
      what={t("newSheet")}
      wait={wait}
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
              {...draft.field}
            />
            <CommandButton
              draft={draft}
              command={{ type: "character.return", characterId, remark }}
            >
              {t("sendBack")}
            </CommandButton>
          </div>
          <Parts of={sheet} props={{ character }} />
        </Dialog>
      )}
    </WaitingRow>
  );
}
