import { type FormEvent, type ReactNode, useState } from "react";
import { DraftNote } from "@/client/kit/draft-note";
import { useDraft, type Draft } from "@/client/kit/drafts";
import { useCommand } from "@/client/kit/hooks";
import { useWords } from "@/client/kit/words";
import { Button } from "@/client/ui/button";
import { Segmented } from "@/client/ui/choices";
import { Checkbox, ErrorText, NumberField, TextArea, TextField } from "@/client/ui/fields";
import { MOST_ELEMENTS } from "@/rules/aquarius/supernatural/most-elements";
import type { Element, Ritual, RitualDraft } from "@/rules/aquarius/supernatural/ritual";
import { LIMITS } from "@/rules/core/limits";
import { both, LOCALES } from "@/rules/core/localized";
import { ElementForm } from "./element-form";
import { reworded } from "./wording";

const NOTHING = both("", "");
const NEW_ELEMENT: Element = { text: NOTHING, price: null, check: null, helper: false };
const NEW_RITUAL: RitualDraft = {
  name: NOTHING,
  effect: NOTHING,
  sideEffect: NOTHING,
  secret: false,
  difficulty: 20,
  learning: 20,
  disharmony: 12,
  elements: [NEW_ELEMENT],
};

function draftOf({ id: _id, ...draft }: Ritual): RitualDraft {
  return draft;
}

export function useRitualDraft(ritual: Ritual | null): Draft<RitualDraft> {
  return useDraft(`ritual:${ritual?.id ?? "new"}`, ritual ? draftOf(ritual) : NEW_RITUAL);
}

export function RitualForm({
  ritual,
  onDone,
}: {
  ritual: Ritual | null;
  onDone: () => void;
}): ReactNode {
  const { t, locale } = useWords();
  const { send, busy, error } = useCommand({ inline: true });
  const kept = useRitualDraft(ritual);
  const { value: draft, change } = kept;
  const [shown, setShown] = useState(locale);
  const wording = { shown, own: locale };
  const { elements } = draft;
  const text = (
    key: "name" | "effect" | "sideEffect",
  ): { label: string; value: string; onChange: (typed: string) => void } => ({
    label: t(`rituals.form.${key}`),
    value: draft[key][shown],
    onChange: (typed) => change({ [key]: reworded(draft[key], typed, wording) }),
  });

  async function save(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (await send({ type: "ritual.save", ritualId: ritual?.id, ritual: draft }, kept)) onDone();
  }

  return (
    <form className="flex flex-col gap-3" onSubmit={(event) => void save(event)}>
      <TextField required maxLength={LIMITS.name} {...text("name")} />
      <TextArea rows={2} maxLength={3 * LIMITS.line} {...text("effect")} />
      <div className="grid grid-cols-3 items-end gap-2">
        {(["difficulty", "disharmony", "learning"] as const).map((key) => (
          <NumberField
            key={key}
            label={t(`rituals.form.${key}`)}
            min={0}
            max={1000}
            value={draft[key]}
            onChange={(value) => change({ [key]: value })}
          />
        ))}
      </div>
      <TextArea rows={2} maxLength={3 * LIMITS.line} {...text("sideEffect")} />
      {elements.map((element, index) => (
        <ElementForm
          key={index}
          element={element}
          wording={wording}
          number={index + 1}
          onChange={(changed) => change({ elements: elements.with(index, changed) })}
          onRaise={
            index > 0
              ? () =>
                  change({
                    elements: elements.toSpliced(index, 1).toSpliced(index - 1, 0, element),
                  })
              : undefined
          }
          onRemove={
            elements.length > 1
              ? () => change({ elements: elements.toSpliced(index, 1) })
              : undefined
          }
        />
      ))}
      <Button
        disabled={elements.length >= MOST_ELEMENTS}
        onClick={() => change({ elements: [...elements, NEW_ELEMENT] })}
      >
        {t("rituals.form.addElement")}
      </Button>
      <Checkbox
        label={t("rituals.form.secret")}
        hint={t("rituals.form.secretHint")}
        checked={draft.secret}
        onChange={(secret) => change({ secret })}
      />
      <Segmented
        label={t("rituals.form.language")}
        options={LOCALES.map((value) => ({ value, title: t(`rituals.form.languages.${value}`) }))}
        value={shown}
        onChange={setShown}
      />
      <ErrorText>{error}</ErrorText>
      <div className="flex justify-end gap-2">
        <Button onClick={onDone}>{t("rituals.form.back")}</Button>
        <Button type="submit" variant="primary" busy={busy || !!kept.waiting}>
          {t("ui.save")}
        </Button>
      </div>
      <DraftNote draft={kept} />
    </form>
  );
}
