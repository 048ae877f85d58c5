import { useTranslations } from "next-intl";
import { Suspense, type ReactNode } from "react";
import { StanceChoice } from "@/client/kit/characters/stance";
import { type Npc, useNpcs } from "@/client/kit/characters/use-npcs";
import { useView } from "@/client/kit/hooks";
import { Clash } from "@/client/kit/pages/page-draft";
import { usePageText } from "@/client/kit/pages/texts";
import { Segmented } from "@/client/ui/choices";
import { Checkbox, ErrorText, SelectField, TextArea, TextField } from "@/client/ui/fields";
import { Stepper } from "@/client/ui/stepper";
import type { Stance } from "@/rules/core/characters/stance";
import { LIMITS } from "@/rules/core/limits";
import { notePage } from "@/rules/core/notes/lookup";
import type { Encounter, FoeGroup } from "@/rules/core/prep/encounters";
import { CommandForm } from "@/client/kit/prep/command-form";
import type { EncounterKindScreen } from "@/client/kit/prep/encounter-kind";
import { MOST_AT_ONCE } from "../npcs/copy-form";
import { useDraft } from "@/client/kit/drafts";
import { ARRIVAL_SCREEN, useEncounterKinds } from "./kinds";
import { lazily } from "@/client/kit/slots/slots";
import type { Maps } from "@/rules/core/map/records";

const EncounterPlaces = lazily(async () => (await import("./encounter-places")).EncounterPlaces);

type Plan = Pick<Encounter, "name" | "kind" | "foes" | "mapId" | "setup"> & {
  note?: string;
  noteRevision?: number;
};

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
  const saved = usePageText(notePage(view, encounter?.id ?? "")).data;
  const { name, kind, foes, mapId, setup, note, noteRevision = saved?.revision } = draft.value;
  const clashes = saved && note !== undefined && noteRevision !== saved.revision && !draft.waiting;
  const maps = view.all<Maps>("map");
  const map = maps.find(({ id }) => id === mapId);
  const { hint, Setup } = screenOf(kind);
  const change = (part: Partial<Plan>): void =>
    draft.change({ name, kind, foes, mapId, setup, note, ...part });

  return (
    <CommandForm
      action={t("ui.save")}
      command={{
        type: "encounter.save",
        encounterId: encounter?.id,
        name,
        kind,
        foes,
        mapId: map?.id,
        setup,
        note: note?.trim(),
        noteRevision,
      }}
      disabled={foes.length === 0 || clashes}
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
      <FoeFields
        meeting={kind === ARRIVAL_SCREEN.kind}
        foes={foes}
        onChange={(foes) => change({ foes })}
      />
      <Suspense>
        {Setup && <Setup setup={setup} onChange={(setup) => change({ setup })} />}
      </Suspense>
      {maps.length > 0 && foes.length > 0 && (
        <SelectField
          label={t("prep.encounters.map")}
          value={map?.id ?? ""}
          options={[
            { value: "", title: t("prep.encounters.noMap") },
            ...maps.map(({ id, name }) => ({ value: id, title: name })),
          ]}
          onChange={(id) =>
            change({ mapId: id, foes: foes.map((foe) => ({ ...foe, places: [] })) })
          }
        />
      )}
      <Suspense>
        {map && foes.length > 0 && (
          <EncounterPlaces
            key={map.id}
            map={map}
            foes={foes}
            onChange={(foes) => change({ foes })}
          />
        )}
      </Suspense>
      <TextArea
        label={t("prep.notes.private")}
        hint={t("prep.encounters.noteHint")}
        maxLength={LIMITS.post}
        readOnly={!saved}
        value={note ?? saved?.text ?? ""}
        onChange={(note) => change({ note, noteRevision })}
      />
      {clashes && (
        <Clash
          mine={note}
          theirs={saved.text}
          onKeep={() => change({ noteRevision: saved.revision })}
          onYield={() => change({ note: undefined, noteRevision: undefined })}
        />
      )}
    </CommandForm>
  );
}

function FoeFields({
  meeting,
  foes,
  onChange,
}: {
  /** Nothing begins, so nobody need be hostile. */
  meeting: boolean;
  foes: FoeGroup[];
  onChange: (foes: FoeGroup[]) => void;
}): ReactNode {
  const t = useTranslations("prep");
  const tCast = useTranslations("table.cast");
  const { npcs, error } = useNpcs();
  const stanceOfGroup = ({ stance, copyOf }: FoeGroup): Stance =>
    stance ?? npcs.find(({ subject }) => subject === copyOf)?.stance ?? "hostile";
  const harmless = foes.length > 0 && !foes.some((group) => stanceOfGroup(group) === "hostile");
  const hostile = npcs.filter(({ stance }) => stance === "hostile");
  const people = npcs.filter(({ stance }) => stance !== "hostile");
  const options = (among: Npc[]): { value: string; title: string }[] => [
    { value: "", title: t("encounters.choose") },
    ...among.map(({ subject, name, stance }) => ({
      value: subject,
      title: stance === "hostile" ? name : `${name} · ${tCast(`stance.${stance}`)}`,
    })),
  ];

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
          <div className="mt-1 basis-full">
            <StanceChoice
              of={group.name}
              value={stanceOfGroup(group)}
              onChange={(stance) => change(index, { ...group, stance })}
            />
          </div>
        </div>
      ))}
      <SelectField
        label={t("encounters.addFoe")}
        hint={foes.length === 0 && t("encounters.needsFoe")}
        value=""
        onChange={add}
        options={options(hostile)}
      />
      {people.length > 0 && (
        <SelectField
          label={t("encounters.addPerson")}
          value=""
          onChange={add}
          options={options(people)}
        />
      )}
      {harmless && !meeting && <p className="text-sm text-amber">{t("encounters.harmless")}</p>}
      <ErrorText>{error}</ErrorText>
    </>
  );
}
