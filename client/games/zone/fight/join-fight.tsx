import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { CommandButton } from "@/client/kit/command-button";
import { useView } from "@/client/kit/hooks";
import { Segmented } from "@/client/ui/choices";
import { EmptyState } from "@/client/ui/empty-state";
import { isFoe } from "@/rules/core/characters/stance";
import { livingIn } from "@/rules/zone/characters/cast";
import { fighterIn } from "@/rules/zone/fight/lookup";
import { type Side, SIDES } from "@/rules/zone/fight/sides";
import type { Closable } from "../props";
import { Roster } from "./roster";

export function JoinFight({ onClose }: Closable): ReactNode {
  const t = useTranslations("fight");
  const view = useView();
  const [picked, setPicked] = useState<string[]>([]);
  const [chosen, setSide] = useState<Side>();
  const outside = livingIn(view).filter(({ id }) => !fighterIn(view, id));
  const characterIds = picked.filter((id) => outside.some((each) => each.id === id));
  const joining = outside.filter(({ id }) => picked.includes(id));
  const side = chosen ?? (joining.length === 0 || joining.some(isFoe) ? "foes" : "party");

  if (outside.length === 0) return <EmptyState title={t("allIn")} hint={t("allInHint")} />;
  return (
    <>
      <Roster label={t("who")} among={outside} values={characterIds} onChange={setPicked} />
      <Segmented
        label={t("side")}
        options={SIDES.map((value) => ({ value, title: t(value) }))}
        value={side}
        onChange={setSide}
      />
      <CommandButton
        variant="primary"
        size="large"
        command={characterIds.length > 0 ? { type: "fight.add", characterIds, side } : null}
        onDone={onClose}
      >
        {t("bringIn")}
      </CommandButton>
    </>
  );
}
