import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useCommand, useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { Button } from "@/client/ui/button";
import { Checkbox } from "@/client/ui/fields";
import { signed } from "@/client/ui/figures";
import { Stepper } from "@/client/ui/stepper";
import { fieldIn, spotOf } from "@/rules/aquarius/positions/place";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import type { Spot } from "@/rules/aquarius/positions/spot";
import type { AnyCommand } from "@/rules/registry";
import { StandingDefenceFields } from "./standing-defence";
import { CoverSelect, GroundFields, MetresField } from "./ground-fields";

interface Closing {
  onClose: () => void;
}

function Saving({
  command,
  onClose,
  children,
}: Closing & { command: AnyCommand; children: ReactNode }): ReactNode {
  const t = useTranslations("ui");
  const { send, busy } = useCommand();
  async function save(): Promise<void> {
    if (await send(command)) onClose();
  }
  return (
    <form
      className="flex flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        void save();
      }}
    >
      {children}
      <Button type="submit" variant="primary" size="large" busy={busy}>
        {t("save")}
      </Button>
    </form>
  );
}

export function GroundForm({ onClose }: Closing): ReactNode {
  const t = useTranslations("attacks");
  const { metres, cover } = fieldIn(useView());
  const [ground, setGround] = useState({ metres, cover });
  // A change of cover alone must not line the sides up afresh.
  const coverOnly = ground.metres === metres && ground.cover !== cover;
  const change = coverOnly ? { cover: ground.cover } : ground;
  return (
    <Saving command={{ type: "field.update", ...change }} onClose={onClose}>
      <p className="text-sm text-quiet">{t("groundHint")}</p>
      <GroundFields ground={ground} onChange={setGround} />
    </Saving>
  );
}

/** Only what the GM touched is sent, so the rest keeps what the fighters had settled. */
export function SpotForm({ character, onClose }: Closing & CharacterProps<FigureView>): ReactNode {
  const t = useTranslations("attacks");
  const view = useView();
  const [changes, setChanges] = useState<Partial<Spot>>({});
  const spot = { ...spotOf(view, character.id), ...changes };
  const change = (more: Partial<Spot>): void => setChanges({ ...changes, ...more });
  return (
    <>
      <Saving
        command={{ type: "field.place", characterId: character.id, spot: changes }}
        onClose={onClose}
      >
        <div className="grid grid-cols-2 gap-2">
          <MetresField
            label={t("distance")}
            hint={t("ownDistanceHint")}
            placeholder={String(fieldIn(view).metres)}
            value={spot.metres}
            onChange={(metres) => change({ metres })}
            onClear={() => change({ metres: null })}
          />
          <CoverSelect
            label={t("cover")}
            unset={t("asScene")}
            value={spot.cover ?? ""}
            onChange={(cover) => change({ cover: cover || null })}
          />
        </div>
        <div>
          <Checkbox
            label={t("prone")}
            hint={t("proneHint")}
            checked={spot.prone}
            onChange={(prone) => change({ prone })}
          />
          <Checkbox
            label={t("unseen")}
            hint={t("unseenHint")}
            checked={spot.unseen}
            onChange={(unseen) => change({ unseen })}
          />
        </div>
        <Stepper
          label={t("modifier")}
          detail={t("modifierHint")}
          value={spot.modifier}
          onChange={(modifier) => change({ modifier })}
          min={-20}
          max={20}
          format={signed}
        />
      </Saving>
      <StandingDefenceFields character={character} />
    </>
  );
}
