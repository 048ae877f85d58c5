import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand, useView } from "@/app/_table/hooks";
import { Button } from "@/app/_ui/button";
import { EmptyState } from "@/app/_ui/empty-state";
import { ErrorText, TextField } from "@/app/_ui/fields";
import { LIMITS } from "@/rules/core/limits";
import { livingIn } from "@/rules/zone/characters/cast";
import type { FigureView } from "@/rules/zone/characters/sheet";
import { type Side, SIDES } from "@/rules/zone/fight/lookup";
import type { Setup } from "@/rules/zone/fight/start";
import type { Closable } from "../props";
import { OpeningChoice } from "./opening-choice";
import { Roster } from "./roster";

export function StartFight({ onClose }: Closable): ReactNode {
  const t = useTranslations("fight");
  const living = livingIn(useView());
  const { send, busy, error } = useCommand({ inline: true });
  const [moved, setMoved] = useState<Record<string, Side | null>>({});
  const [ambush, setAmbush] = useState<Setup["ambush"]>();
  const [name, setName] = useState("");
  if (living.length < 2) return <EmptyState title={t("tooFew")} hint={t("tooFewHint")} />;

  function sideOf({ id, npc, outward }: FigureView): Side | null {
    if (moved[id] !== undefined) return moved[id];
    if (!npc) return "party";
    return outward.condition === "able" ? "foes" : null;
  }
  const idsOn = (side: Side): string[] =>
    living.filter((each) => sideOf(each) === side).map(({ id }) => id);
  const [party, foes] = [idsOn("party"), idsOn("foes")];

  function choose(side: Side, ids: string[]): void {
    const dropped = idsOn(side).map((id) => [id, null]);
    setMoved({ ...moved, ...Object.fromEntries([...dropped, ...ids.map((id) => [id, side])]) });
  }

  async function start(): Promise<void> {
    if (await send({ type: "fight.start", name, party, foes, ambush })) onClose();
  }

  return (
    <>
      {SIDES.map((side) => (
        <Roster
          key={side}
          label={t(side)}
          among={living.filter((each) => (sideOf(each) ?? side) === side)}
          values={idsOn(side)}
          onChange={(ids) => choose(side, ids)}
        />
      ))}
      <p className="text-xs text-quiet">
        {party.length * foes.length === 0 ? t("tooFewHint") : t("sidesHint")}
      </p>
      <OpeningChoice value={ambush} onChange={setAmbush} />
      <TextField label={t("name")} maxLength={LIMITS.name} value={name} onChange={setName} />
      <ErrorText>{error}</ErrorText>
      <Button
        variant="primary"
        size="large"
        busy={busy}
        disabled={party.length * foes.length === 0}
        onClick={() => void start()}
      >
        {t("begin")}
      </Button>
    </>
  );
}
