import { useState, type ReactNode } from "react";
import { useCommand, useView } from "@/app/_table/hooks";
import { useWords } from "@/app/_table/words";
import { Button } from "@/app/_ui/button";
import { ChoiceGrid } from "@/app/_ui/choices";
import { EmptyState } from "@/app/_ui/empty-state";
import { ErrorText, TextField } from "@/app/_ui/fields";
import { Stepper } from "@/app/_ui/stepper";
import { LIMITS } from "@/rules/core/limits";
import type { AnyCommand } from "@/rules/registry";
import { livingIn } from "@/rules/zone/characters/cast";
import { severityName } from "@/rules/zone/wounds/names";
import { MOST_HITS, SEVERITIES } from "@/rules/zone/wounds/severity";
import type { Closable, FigureProps } from "../props";

export function HarmOne({
  character: { id: characterId },
  onClose,
}: FigureProps & Closable): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const { send, busy, error } = useCommand({ inline: true });
  const [dice, setDice] = useState(1);
  const [note, setNote] = useState("");
  const deal = (command: AnyCommand): void => void send(command).then((done) => done && onClose());
  return (
    <>
      <TextField
        label={t("wounds.note")}
        hint={t("wounds.noteHint")}
        maxLength={LIMITS.line}
        value={note}
        onChange={setNote}
      />
      <Stepper label={t("wounds.dice")} value={dice} onChange={setDice} min={1} max={MOST_HITS} />
      <Button
        variant="primary"
        size="large"
        busy={busy}
        onClick={() => deal({ type: "injury.roll", characterId, dice, note })}
      >
        {t("wounds.rollDice", { dice })}
      </Button>
      <p className="text-xs text-quiet">{t("wounds.orName")}</p>
      <div className="flex flex-wrap gap-2 *:grow">
        {SEVERITIES.map((severity) => (
          <Button
            key={severity}
            busy={busy}
            onClick={() => deal({ type: "wound.add", characterId, severity, note })}
          >
            {localized(severityName(view, severity))}
          </Button>
        ))}
      </div>
      <ErrorText>{error}</ErrorText>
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
