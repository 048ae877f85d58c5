import { useLocale, useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Button } from "@/client/ui/button";
import { EmptyState, Loading } from "@/client/ui/empty-state";
import { Checkbox, ErrorText, TextField } from "@/client/ui/fields";
import { OptionCard } from "@/client/ui/option";
import { Stepper } from "@/client/ui/stepper";
import { byArrival } from "@/rules/core/characters/cast";
import type { Characters } from "@/rules/core/characters/character";
import { LIMITS } from "@/rules/core/limits";
import { useTemplates } from "./use-templates";
import { useCommand, useFromView } from "../hooks";

const MOST_AT_ONCE = 50;

export function AddFoe({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const { data, error, loading, reload } = useTemplates();
  const library = useFromView((view) =>
    view
      .all<Characters>("character")
      .filter(({ status }) => status === "library")
      .sort(byArrival),
  );
  const [count, setCount] = useState(1);
  const [hidden, setHidden] = useState(false);
  const [name, setName] = useState("");
  const { send, busy } = useCommand();
  const foes = [
    ...library.map(({ id, name: title }) => ({
      id,
      title,
      detail: t("desk.addFoe.fromLibrary"),
      source: { copyOf: id },
    })),
    ...(data ?? [])
      .filter(({ npc }) => npc)
      .map((foe) => ({
        id: foe.id,
        title: foe.name[locale],
        detail: foe.blurb[locale],
        source: { templateId: foe.id },
      })),
  ];

  async function add(source: { copyOf: string } | { templateId: string }): Promise<void> {
    if (
      await send({
        type: "character.add",
        ...source,
        name: name.trim() || undefined,
        count,
        hidden,
        locale,
      })
    )
      onClose();
  }

  return (
    <>
      <div className="grid items-end gap-2 @md:grid-cols-2">
        <TextField
          label={t("desk.addFoe.name")}
          maxLength={LIMITS.name}
          value={name}
          onChange={setName}
        />
        <Stepper
          label={t("desk.addFoe.count")}
          min={1}
          max={MOST_AT_ONCE}
          value={count}
          onChange={setCount}
        />
      </div>
      <Checkbox
        label={t("desk.addFoe.hidden")}
        hint={t("desk.addFoe.hiddenHint")}
        checked={hidden}
        onChange={setHidden}
      />
      <p className="text-xs text-quiet">{t("desk.addFoe.pick", { count })}</p>
      <div className="grid gap-2 @md:grid-cols-2">
        {foes.map(({ id, title, detail, source }) => (
          <OptionCard
            key={id}
            title={title}
            detail={detail}
            busy={busy}
            onClick={() => void add(source)}
          />
        ))}
      </div>
      {loading && <Loading />}
      {data && foes.length === 0 && (
        <EmptyState title={t("desk.addFoe.none")} hint={t("desk.addFoe.noneHint")} />
      )}
      <ErrorText>{error}</ErrorText>
      {error && <Button onClick={reload}>{t("ui.retry")}</Button>}
    </>
  );
}
