import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand, useView } from "@/app/_table/hooks";
import { Button } from "@/app/_ui/button";
import { Segmented } from "@/app/_ui/choices";
import { EmptyState } from "@/app/_ui/empty-state";
import { ErrorText } from "@/app/_ui/fields";
import { livingIn } from "@/rules/zone/characters/cast";
import { fighterIn, type Side, SIDES } from "@/rules/zone/fight/lookup";
import type { Closable } from "../props";
import { Roster } from "./roster";

export function JoinFight({ onClose }: Closable): ReactNode {
  const t = useTranslations("fight");
  const view = useView();
  const { send, busy, error } = useCommand({ inline: true });
  const [picked, setPicked] = useState<string[]>([]);
  const [side, setSide] = useState<Side>("foes");
  const outside = livingIn(view).filter(({ id }) => !fighterIn(view, id));
  const characterIds = picked.filter((id) => outside.some((each) => each.id === id));

  async function join(): Promise<void> {
    if (await send({ type: "fight.add", characterIds, side })) onClose();
  }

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
      <ErrorText>{error}</ErrorText>
      <Button
        variant="primary"
        size="large"
        busy={busy}
        disabled={characterIds.length === 0}
        onClick={() => void join()}
      >
        {t("bringIn")}
      </Button>
    </>
  );
}
