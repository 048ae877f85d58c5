import { useState, type ReactNode } from "react";
import { DraftNote } from "@/client/kit/draft-note";
import { useDraft } from "@/client/kit/drafts";
import { useCommand, useView } from "@/client/kit/hooks";
import { WeightField } from "@/client/kit/things/weight-field";
import { useWords } from "@/client/kit/words";
import { Button } from "@/client/ui/button";
import { Segmented } from "@/client/ui/choices";
import { Disclosure } from "@/client/ui/disclosure";
import { Checkbox, ErrorText, TextArea, TextField } from "@/client/ui/fields";
import { OptionCard } from "@/client/ui/option";
import { LIMITS } from "@/rules/core/limits";
import { rowsOf } from "@/rules/core/rule-tables/lookup";
import type { AnyCommand } from "@/rules/registry";
import type { Find } from "@/rules/zone/finds/find";
import type { AnomalyTable, ArtefactTable } from "@/rules/zone/finds/tables";
import type { Closable } from "../props";

const TYPES = ["anomaly", "artefact"] as const;

export function PlaceFind({ onClose }: Closable): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const { send, busy, error } = useCommand({ inline: true });
  const [type, setType] = useState<Find["type"]>("anomaly");
  const [hidden, setHidden] = useState(false);
  const draft = useDraft("find", { looks: "", name: "", properties: "", grams: 0 });
  const own = draft.value;
  const [begun] = useState(draft.changed);
  const rows =
    type === "anomaly"
      ? rowsOf<AnomalyTable>(view, "anomalies")
      : rowsOf<ArtefactTable>(view, "artefacts");
  const place = (command: AnyCommand): void => void send(command).then((done) => done && onClose());
  return (
    <>
      <Segmented
        hideLabel
        label={t("finds.type")}
        options={TYPES.map((value) => ({ value, title: t(`finds.${value}`) }))}
        value={type}
        onChange={setType}
      />
      <Checkbox
        label={t("finds.placeHidden")}
        hint={t("finds.placeHint")}
        checked={hidden}
        onChange={setHidden}
      />
      <div className="grid gap-2 @xl:grid-cols-2">
        {rows.map(({ id, name, looks, properties }) => (
          <OptionCard
            key={id}
            title={localized(name)}
            detail={`${localized(looks)}. ${localized(properties)}`}
            busy={busy}
            onClick={() => place({ type: "find.place", row: id, from: type, hidden })}
          />
        ))}
      </div>
      <Disclosure open={begun} summary={t("finds.own")}>
        <form
          className="flex flex-col gap-2"
          onSubmit={(event) => {
            event.preventDefault();
            void send({ type: "find.place", own: { ...own, type }, hidden }, draft).then(
              (done) => done && onClose(),
            );
          }}
        >
          <TextField
            required
            label={t("finds.looks")}
            maxLength={LIMITS.line}
            value={own.looks}
            onChange={(looks) => draft.change({ looks })}
          />
          <TextField
            required
            label={t("finds.name")}
            maxLength={LIMITS.name}
            value={own.name}
            onChange={(name) => draft.change({ name })}
          />
          <TextArea
            label={t("finds.properties")}
            value={own.properties}
            onChange={(properties) => draft.change({ properties })}
          />
          {type === "artefact" && (
            <WeightField grams={own.grams} onChange={(grams) => draft.change({ grams })} />
          )}
          <Button type="submit" variant="primary" busy={busy}>
            {t("finds.place")}
          </Button>
          <DraftNote draft={draft} />
        </form>
      </Disclosure>
      <ErrorText>{error}</ErrorText>
    </>
  );
}
