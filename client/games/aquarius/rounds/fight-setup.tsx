import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { CharacterGrid } from "@/client/kit/characters/character-grid";
import type { SetupProps } from "@/client/kit/prep/encounter-kind";
import { useCommand, useView } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import { Segmented } from "@/client/ui/choices";
import { EmptyState } from "@/client/ui/empty-state";
import { fieldIn } from "@/rules/aquarius/positions/place";
import { OPEN } from "@/rules/aquarius/positions/spot";
import type { FightSetup } from "@/rules/aquarius/rounds/encounter";
import { isFoe, isWithParty } from "@/rules/core/characters/stance";
import { GroundFields } from "../attacks/ground-fields";
import { livingIn } from "../characters/character-choice";

type Setup = Required<FightSetup>;
const AMBUSHES: Setup["ambush"][] = ["none", "party", "foes"];

function SetupFields({
  setup,
  onChange,
}: {
  setup: Setup;
  onChange: (setup: Setup) => void;
}): ReactNode {
  const t = useTranslations("rounds");
  return (
    <>
      <GroundFields ground={setup} onChange={(ground) => onChange({ ...setup, ...ground })} />
      <Segmented
        label={t("ambushers")}
        options={AMBUSHES.map((value) => ({ value, title: t(`ambushBy.${value}`) }))}
        value={setup.ambush}
        onChange={(ambush) => onChange({ ...setup, ambush })}
      />
    </>
  );
}

/** The form of a saved encounter. */
export function SavedSetup({ setup, onChange }: SetupProps): ReactNode {
  const ambush = AMBUSHES.find((side) => side === setup.ambush) ?? "none";
  const known = { ambush, metres: Number(setup.metres ?? 10), cover: String(setup.cover ?? OPEN) };
  return <SetupFields setup={known} onChange={onChange} />;
}

export function StartFight(): ReactNode {
  const t = useTranslations("rounds");
  const view = useView();
  const { send, busy } = useCommand();
  const { metres, cover } = fieldIn(view);
  const [setup, setSetup] = useState<Setup>({ metres, cover, ambush: "none" });
  const [ticked, setTicked] = useState<Record<string, boolean>>({});
  const living = livingIn(view);
  if (living.length === 0) return <EmptyState title={t("nobodyHere")} hint={t("nobodyHereHint")} />;

  const { ambush, ...ground } = setup;
  const fighters = living
    .filter((each) => ticked[each.id] ?? (isFoe(each) || isWithParty(each)))
    .map((each) => ({ characterId: each.id, ambush: ambush === (isFoe(each) ? "foes" : "party") }));
  return (
    <>
      <CharacterGrid
        label={t("fighters")}
        among={living}
        detail={({ hidden }) => hidden && t("hidden")}
        values={fighters.map(({ characterId }) => characterId)}
        onChange={(ids) =>
          setTicked(Object.fromEntries(living.map(({ id }) => [id, ids.includes(id)])))
        }
      />
      {!living.some(isFoe) && <p className="text-sm text-quiet">{t("noFoesHint")}</p>}
      <SetupFields setup={setup} onChange={setSetup} />
      <Button
        variant="primary"
        size="large"
        busy={busy}
        disabled={fighters.length === 0}
        onClick={() => void send({ type: "fight.start", fighters, ...ground })}
      >
        {t("start")}
      </Button>
    </>
  );
}
