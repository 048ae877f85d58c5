import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { CommandButton } from "@/client/kit/command-button";
import { AddSomeone } from "@/client/kit/characters/add-someone";
import { useView } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import { EmptyState } from "@/client/ui/empty-state";
import { TextField } from "@/client/ui/fields";
import { isFoe, isWithParty } from "@/rules/core/characters/stance";
import { LIMITS } from "@/rules/core/limits";
import { livingIn } from "@/rules/zone/characters/cast";
import { canAct } from "@/rules/zone/characters/severity";
import type { FigureView } from "@/rules/zone/characters/sheet";
import { type Side, SIDES } from "@/rules/zone/fight/sides";
import type { Setup } from "@/rules/zone/fight/start";
import type { Closable } from "../props";
import { OpeningChoice } from "./opening-choice";
import { Roster } from "./roster";

export function StartFight({ onClose }: Closable): ReactNode {
  const t = useTranslations("fight");
  const living = livingIn(useView());
  const [moved, setMoved] = useState<Record<string, Side | null>>({});
  const [ambush, setAmbush] = useState<Setup["ambush"]>();
  const [name, setName] = useState("");
  const [adding, setAdding] = useState(false);
  if (adding) return <AddSomeone foesOnly onClose={() => setAdding(false)} />;
  if (living.length === 0) return <EmptyState title={t("tooFew")} hint={t("tooFewHint")} />;

  function sideOf(figure: FigureView): Side | null {
    const { id, npc, outward } = figure;
    if (moved[id] !== undefined) return moved[id];
    if (npc && !canAct(outward)) return null;
    if (isWithParty(figure)) return "party";
    return isFoe(figure) ? "foes" : null;
  }
  const idsOn = (side: Side): string[] =>
    living.filter((each) => sideOf(each) === side).map(({ id }) => id);
  const [party, foes] = [idsOn("party"), idsOn("foes")];
  const manned = party.length > 0 && foes.length > 0;

  function choose(side: Side, ids: string[]): void {
    const dropped = idsOn(side).map((id) => [id, null]);
    setMoved({ ...moved, ...Object.fromEntries([...dropped, ...ids.map((id) => [id, side])]) });
  }

  return (
    <>
      <OpeningChoice value={ambush} onChange={setAmbush} />
      {SIDES.map((side) => (
        <Roster
          key={side}
          label={t(side)}
          among={living.filter((each) => (sideOf(each) ?? side) === side)}
          values={idsOn(side)}
          onChange={(ids) => choose(side, ids)}
        />
      ))}
      {foes.length === 0 && <Button onClick={() => setAdding(true)}>{t("addFoes")}</Button>}
      <p className="text-xs text-quiet">{manned ? t("sidesHint") : t("tooFewHint")}</p>
      <TextField label={t("name")} maxLength={LIMITS.name} value={name} onChange={setName} />
      <CommandButton
        variant="primary"
        size="large"
        command={manned ? { type: "fight.start", name, party, foes, ambush } : null}
        onDone={onClose}
      >
        {t("begin")}
      </CommandButton>
    </>
  );
}
