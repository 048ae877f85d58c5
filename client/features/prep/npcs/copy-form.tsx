import { useLocale, useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { StanceChoice } from "@/client/kit/characters/stance";
import type { Npc } from "@/client/kit/characters/use-npcs";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { Checkbox, TextField } from "@/client/ui/fields";
import { Stepper } from "@/client/ui/stepper";
import { toast } from "@/client/ui/toast";
import { LIMITS } from "@/rules/core/limits";
import { CommandForm } from "@/client/kit/prep/command-form";

export const MOST_AT_ONCE = 50;

interface CopyFormProps {
  npc: Pick<Npc, "name" | "stance" | "origin">;
  /** Into the library, rather than on to the table. */
  library: boolean;
  onClose: () => void;
}

export function CopyForm({ npc, library, onClose }: CopyFormProps): ReactNode {
  const t = useTranslations("prep.npcs");
  const locale = useLocale();
  const [name, setName] = useState(npc.name);
  const [stance, setStance] = useState(npc.stance);
  const [count, setCount] = useState(1);
  const [hidden, setHidden] = useState(false);

  function added(): void {
    toast(library ? t("kept", { name }) : t("added", { name, count }), "good");
    onClose();
  }

  return (
    <CommandForm
      action={library ? t("keep") : t("addCount", { count })}
      command={{
        type: "character.add",
        ...npc.origin,
        name,
        stance,
        count,
        hidden,
        library,
        locale,
      }}
      onSent={added}
    >
      <TextField
        label={t("name")}
        hint={count > 1 && t("numbered", { name })}
        required
        maxLength={LIMITS.name}
        value={name}
        onChange={setName}
      />
      <StanceChoice value={stance} onChange={setStance} />
      {!library && (
        <Stepper label={t("count")} min={1} max={MOST_AT_ONCE} value={count} onChange={setCount} />
      )}
      {!library && <Checkbox label={t("hidden")} checked={hidden} onChange={setHidden} />}
    </CommandForm>
  );
}

export function KeepCharacter({
  character,
  onClose,
}: CharacterProps & { onClose: () => void }): ReactNode {
  return (
    <CopyForm
      npc={{
        name: character.name.replace(/ \d+$/, ""),
        stance: character.stance,
        origin: { copyOf: character.id },
      }}
      library
      onClose={onClose}
    />
  );
}
