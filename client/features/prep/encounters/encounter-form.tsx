import { useTranslations } from "next-intl";
import { Suspense, type ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { Segmented } from "@/client/ui/choices";
import { Checkbox, ErrorText, SelectField, TextField } from "@/client/ui/fields";
import { Stepper } from "@/client/ui/stepper";
import { LIMITS } from "@/rules/core/limits";
import type { Encounter, FoeGroup } from "@/rules/core/prep/encounters";
import { CommandForm } from "@/client/kit/prep/command-form";
import type { EncounterKindScreen } from "@/client/kit/prep/encounter-kind";
import { MOST_AT_ONCE } from "../npcs/copy-form";
import { useNpcs } from "../npcs/use-npcs";
import { useDraft } from "@/client/kit/drafts";
import { ARRIVAL_SCREEN, useEncounterKinds } from "./kinds";

type Plan = Pick<Encounter, "name" | "kind" | "foes" | "setup">;

export function EncounterForm({
  encounter,
  onClose,
}: {
  encounter?: Encounter;
  onClose: () => void;
}): ReactNode {
  const t = useTranslations();
  const view = useView();
  const kinds = useEncounterKinds();
  const screenOf = (wanted: string): EncounterKindScreen =>
    kinds.find(({ kind }) => kind === wanted) ?? ARRIVAL_SCREEN;
  const fresh = ({ kind, initial }: EncounterKindScreen): Pick<Plan, "kind" | "setup"> => ({
    kind,
    setup: initial?.(view) ?? {},
  });
  const blank = { name: "", foes: [], ...fresh(kinds[0] ?? ARRIVAL_SCREEN) };
  const draft = useDraft<Plan>(`prep:encounter:${encounter?.id ?? "new"}`, encounter ?? blank);
  const { name, kind, foes, setup } = draft.value;
  const { hint, Setup } = screenOf(kind);
  const change = (part: Partial<Plan>): void => draft.change({ name, kind, foes, setup, ...part });

  return (
    <CommandForm
      action={t("ui.save")}
      command={{ type: "encounter.save", encounterId: encounter?.id, name, kind, foes, setup }}
      disabled={foes.length === 0}
      draft={draft}
      onSent={onClose}
    >
      <TextField
        label={t("prep.title")}
        required
        maxLength={LIMITS.name}
        value={name}
        onChange={(name) => change({ name })}
      />
      <Segmented
        label={t("prep.encounters.kind")}
        value={kind}
        onChange={(kind) => change(fresh(screenOf(kind)))}
        options={kinds.map(({ kind, label }) => ({ value: kind, title: t(label) }))}
      />
      <p className="text-sm text-quiet">{t(hint)}</p>
      <FoeFields foes={foes} onChange={(foes) => change({ foes })} />
      <Suspense>
        {Setup && <Setup setup={setup} onChange={(setup) => change({ setup })} />}
      </Suspense>
    </CommandForm>
  );
}

function FoeFields({
  foes,
  onChange,
}: {
  foes: FoeGroup[];
  onChange: (foes: FoeGroup[]) => void;
}): ReactNode {
  const t = useTranslations("prep");
  const { npcs, error } = useNpcs();

  function add(subject: string): void {
    const npc = npcs.find((each) => each.subject === subject);
    if (npc) onChange([...foes, { ...npc.origin, name: npc.name, count: 1, hidden: false }]);
  }

  /** Counting a group down to none removes it. */
  function change(index: number, group: FoeGroup): void {
    onChange(foes.with(index, group).filter(({ count }) => count > 0));
  }

  return (
    <>
      {foes.map((group, index) => (
        <div key={index} className="flex flex-wrap items-center gap-x-3">
          <Stepper
            label={group.name}
            max={MOST_AT_ONCE}
            value={group.count}
            onChange={(count) => change(index, { ...group, count })}
            className="flex-1 basis-56"
          />
          <Checkbox
            label={t("encounters.hidden")}
            aria-label={`${t("encounters.hidden")}: ${group.name}`}
            checked={group.hidden}
            onChange={(hidden) => change(index, { ...group, hidden })}
          />
        </div>
      ))}
      <SelectField
        label={t("encounters.addFoe")}
        hint={foes.length === 0 && t("encounters.needsFoe")}
        value=""
        onChange={add}
        options={[
          { value: "", title: t("encounters.choose") },
          ...npcs.map(({ subject, name }) => ({ value: subject, title: name })),
        ]}
      />
      <ErrorText>{error}</ErrorText>
    </>
  );
}
