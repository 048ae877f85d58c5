import { useState, type ReactNode } from "react";
import { CommandButton } from "@/client/kit/command-button";
import { useTextDraft } from "@/client/kit/drafts";
import { useView } from "@/client/kit/hooks";
import { useWords } from "@/client/kit/words";
import { ChoiceGrid } from "@/client/ui/choices";
import { EmptyState } from "@/client/ui/empty-state";
import { TextField } from "@/client/ui/fields";
import { Stepper } from "@/client/ui/stepper";
import { LIMITS } from "@/rules/core/limits";
import { livingIn } from "@/rules/zone/characters/cast";
import { severityName } from "@/rules/zone/wounds/names";
import { MOST_HITS, SEVERITIES } from "@/rules/zone/characters/severity";
import type { Closable, FigureProps } from "../props";

export function HarmOne({
  character: { id: characterId },
  onClose,
}: FigureProps & Closable): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const [dice, setDice] = useState(1);
  const draft = useTextDraft(`harm:${characterId}`);
  const { text: note } = draft;
  return (
    <>
      <TextField
        label={t("wounds.note")}
        hint={t("wounds.noteHint")}
        maxLength={LIMITS.line}
        {...draft.field}
      />
      <Stepper label={t("wounds.dice")} value={dice} onChange={setDice} min={1} max={MOST_HITS} />
      <CommandButton
        variant="primary"
        size="large"
        command={{ type: "injury.roll", characterId, dice, note }}
        draft={draft}
        onDone={onClose}
      >
        {t("wounds.rollDice", { dice })}
      </CommandButton>
      <p className="text-xs text-quiet">{t("wounds.orName")}</p>
      <div className="flex flex-wrap gap-2 *:grow">
        {SEVERITIES.map((severity) => (
          <CommandButton
            key={severity}
            command={{ type: "wound.add", characterId, severity, note }}
            draft={draft}
            onDone={onClose}
          >
            {localized(severityName(view, severity))}
          </CommandButton>
        ))}
      </div>
    </>
  );
}

export function Harm({ onClose }: Closable): ReactNode {
  const { t } = useWords();
  const living = livingIn(useView());
  const [id, setId] = useState<string>();
  const character = living.find((each) => each.id === id);
  if (living.length === 0)
    return <EmptyState title={t("wounds.nobody")} hint={t("wounds.nobodyHint")} />;
  return (
    <>
      <ChoiceGrid
        label={t("wounds.who")}
        options={living.map(({ id: value, name }) => ({ value, title: name }))}
        value={id}
        onChange={setId}
      />
      {character && <HarmOne character={character} onClose={onClose} />}
    </>
  );
}
