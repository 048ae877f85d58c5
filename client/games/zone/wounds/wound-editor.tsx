import { Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useCommand, useView } from "@/client/kit/hooks";
import { useWords } from "@/client/kit/words";
import { Button, IconButton } from "@/client/ui/button";
import { ChoiceGrid } from "@/client/ui/choices";
import { Dialog } from "@/client/ui/dialog";
import { Checkbox, SelectField } from "@/client/ui/fields";
import { severityName } from "@/rules/zone/wounds/names";
import { CONDITIONS, SEVERITIES, type Severity } from "@/rules/zone/characters/severity";
import type { FigureProps } from "../props";
import { HarmOne } from "./harm";

export function ConditionRuling({
  character: { id: characterId, outward },
}: FigureProps): ReactNode {
  const { t } = useWords();
  const { send } = useCommand();
  return (
    <>
      <ChoiceGrid
        label={t("wounds.state")}
        options={CONDITIONS.map((value) => ({ value, title: t(`wounds.condition.${value}`) }))}
        value={outward.condition}
        onChange={(condition) => void send({ type: "condition.set", characterId, condition })}
      />
      <Checkbox
        label={t("wounds.onGround")}
        checked={outward.prone}
        onChange={(prone) => void send({ type: "posture.set", characterId, prone })}
      />
    </>
  );
}

export function WoundEditor({ character }: FigureProps): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const { send, busy } = useCommand();
  const [adding, setAdding] = useState(false);
  const regrade = (woundId: string, severity: Severity | null): void =>
    void send({ type: "wound.set", characterId: character.id, woundId, severity });
  const options = SEVERITIES.map((value) => ({
    value,
    title: localized(severityName(view, value)),
  }));
  return (
    <>
      {character.outward.wounds.map(({ id, severity, note }, index) => (
        <div key={id} className="flex items-end gap-1">
          <SelectField
            className="flex-1"
            label={note || t("wounds.numbered", { number: index + 1 })}
            options={options}
            value={severity}
            onChange={(value) => regrade(id, value)}
          />
          <IconButton label={t("wounds.heal")} busy={busy} onClick={() => regrade(id, null)}>
            <Trash2 aria-hidden size={18} />
          </IconButton>
        </div>
      ))}
      <Button onClick={() => setAdding(true)}>{t("wounds.harm")}</Button>
      <ConditionRuling character={character} />
      {adding && (
        <Dialog title={t("wounds.harm")} onClose={() => setAdding(false)}>
          <HarmOne character={character} onClose={() => setAdding(false)} />
        </Dialog>
      )}
    </>
  );
}
