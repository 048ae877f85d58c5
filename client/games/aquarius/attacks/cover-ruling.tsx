import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { CommandButton } from "@/client/kit/command-button";
import { Checkbox, SelectField } from "@/client/ui/fields";
import { cardOn } from "@/rules/aquarius/checks/card-text";
import { OPEN } from "@/rules/aquarius/positions/spot";
import type { EntryView } from "@/rules/core/protocol";
import { CoverSelect } from "./ground-fields";

export function CoverRuling({
  entry,
  onClose,
}: {
  entry: EntryView;
  onClose: () => void;
}): ReactNode {
  const t = useTranslations("attacks");
  const { covers = [], lines = [] } = cardOn(entry) ?? {};
  const [choice, choose] = useState<{ id?: string; cover?: string; dodge?: boolean }>({});
  const target = covers.find(({ id }) => id === choice.id) ?? covers[0];
  if (!target) return null;
  const blind = lines.some(({ code }) => code === "attack-blind");
  const { cover = target.cover, dodge = blind && cover === OPEN } = choice;
  const changed = cover !== target.cover || dodge;
  return (
    <>
      <p className="text-sm text-quiet">{t("coverRuling.hint")}</p>
      {covers.length > 1 && (
        <SelectField
          label={t("coverRuling.whose")}
          options={covers.map(({ id, name }) => ({ value: id, title: name }))}
          value={target.id}
          onChange={(id) => choose({ id })}
        />
      )}
      <CoverSelect
        label={t("cover")}
        value={cover}
        onChange={(value) => choose({ ...choice, cover: value })}
      />
      {blind && (
        <Checkbox
          label={t("coverRuling.dodge")}
          checked={dodge}
          onChange={(value) => choose({ ...choice, dodge: value })}
        />
      )}
      <CommandButton
        variant="primary"
        command={
          changed
            ? { type: "cover.overrule", entryId: entry.id, targetId: target.id, cover, dodge }
            : null
        }
        onDone={onClose}
      >
        {t("coverRuling.apply")}
      </CommandButton>
    </>
  );
}
