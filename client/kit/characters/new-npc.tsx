import { Plus } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Button, type ButtonProps } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";
import { Checkbox, TextField } from "@/client/ui/fields";
import type { Stance } from "@/rules/core/characters/stance";
import { LIMITS } from "@/rules/core/limits";
import { useDraft } from "../drafts";
import { CommandForm } from "../prep/command-form";
import { StanceChoice } from "./stance";

const BLANK: { name: string; stance: Stance; hidden: boolean } = {
  name: "",
  stance: "neutral",
  hidden: false,
};

function NewNpcForm({ library, onClose }: { library: boolean; onClose: () => void }): ReactNode {
  const t = useTranslations("desk");
  const locale = useLocale();
  const draft = useDraft(library ? "prep:new-npc" : "new-npc", BLANK);
  const { name, stance, hidden } = draft.value;
  const change = (part: Partial<typeof BLANK>): void => draft.change({ ...draft.value, ...part });
  return (
    <CommandForm
      action={t(library ? "newNpc.keep" : "newNpc.add")}
      command={{ type: "character.add", name, stance, hidden, library, locale }}
      draft={draft}
      onSent={onClose}
    >
      <TextField
        label={t("newNpc.name")}
        hint={t("newNpc.hint")}
        required
        autoFocus
        maxLength={LIMITS.name}
        value={name}
        onChange={(name) => change({ name })}
      />
      <StanceChoice value={stance} onChange={(stance) => change({ stance })} />
      {!library && (
        <Checkbox
          label={t("addFoe.hidden")}
          checked={hidden}
          onChange={(hidden) => change({ hidden })}
        />
      )}
    </CommandForm>
  );
}

/** Makes an NPC from a name alone: at the table, or in the `library`. */
export function NewNpcButton({
  library = false,
  variant,
}: { library?: boolean } & Pick<ButtonProps, "variant">): ReactNode {
  const t = useTranslations("desk.newNpc");
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button variant={variant} onClick={() => setOpen(true)}>
        <Plus aria-hidden size={18} />
        {t("title")}
      </Button>
      {open && (
        <Dialog title={t("title")} onClose={close}>
          <NewNpcForm library={library} onClose={close} />
        </Dialog>
      )}
    </>
  );
}
