import { type ReactNode, Suspense, useState } from "react";
import { Button } from "@/client/ui/button";
import { NumberField } from "@/client/ui/fields";
import { stashIn } from "@/rules/core/things/lookup";
import type { Thing } from "@/rules/core/things/outfit";
import { nameOf } from "@/rules/core/things/pockets";
import { tariffOf } from "@/rules/core/things/prices";
import { useImageUrl } from "../characters/character-avatar";
import { CommandButton } from "../command-button";
import { useView } from "../hooks";
import { lazily } from "../slots/slots";
import { useWords } from "../words";
import { BUTTONS, Destinations, MoveButton } from "./destinations";
import { useHandling } from "./handling";
import { useMoneyText } from "./money";
import { ownerOf } from "./owner";
import { Row } from "./row";
import { ThingFace } from "./thing-face";

const EditItem = lazily(async () => (await import("./item-forms")).EditItem);

interface ThingProps {
  thing: Thing;
  holderId: string;
  /** Set in a stash that a character is looking into. */
  takerId: string | undefined;
}

function Choices({
  thing,
  holderId,
  takerId,
  onDone,
}: ThingProps & { onDone: () => void }): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const imageUrl = useImageUrl();
  const { outfit, effort, reason } = useHandling();
  const [wanted, setWanted] = useState(thing.count);
  const [editing, setEditing] = useState(false);
  const { id: itemId, worn, relic, imageId } = thing;
  const count = Math.min(wanted, thing.count);
  const gm = view.viewer.role === "gm";
  const owner = ownerOf(view, holderId);
  const move = { fromId: holderId, goods: { things: [{ thingId: itemId, count }] }, onDone };
  const wearable =
    "characterId" in owner && !worn && !relic && outfit.isWearable(view, holderId, thing);
  if (editing) {
    return (
      <Suspense>
        <EditItem thing={thing} holderId={holderId} onDone={() => setEditing(false)} />
      </Suspense>
    );
  }
  return (
    <>
      {imageId && (
        <img
          src={imageUrl(imageId)}
          alt={localized(nameOf(thing))}
          className="max-h-56 self-start rounded-lg"
        />
      )}
      {thing.count > 1 && (
        <NumberField
          label={t("things.howMany")}
          min={1}
          max={thing.count}
          value={count}
          onChange={setWanted}
        />
      )}
      {takerId ? (
        <MoveButton {...move} toId={takerId}>
          {t("things.takeSome", { count })}
        </MoveButton>
      ) : (
        <Destinations {...move} />
      )}
      <div className={BUTTONS}>
        {wearable && (
          <CommandButton
            command={
              reason ? null : { type: "item.equip", ...effort, characterId: holderId, itemId }
            }
          >
            {t("things.equip")}
          </CommandButton>
        )}
        {gm && <Button onClick={() => setEditing(true)}>{t("ui.edit")}</Button>}
        {!relic && (gm || (!worn && !takerId)) && (
          <CommandButton
            variant="danger"
            command={{ type: "item.remove", ...owner, itemId, count }}
            onDone={onDone}
          >
            {gm ? t("ui.remove") : t("things.useUp", { count })}
          </CommandButton>
        )}
      </div>
    </>
  );
}

export function ThingRow(props: ThingProps): ReactNode {
  const { t, localized } = useWords();
  const moneyText = useMoneyText();
  const { thing, holderId, takerId } = props;
  const terms = stashIn(useView(), holderId)?.terms;
  const price = terms && !thing.relic ? tariffOf(terms, "").asks(thing) : thing.price;
  const name = localized(nameOf(thing));
  const take = takerId && (
    <MoveButton
      fromId={holderId}
      toId={takerId}
      goods={{ things: [{ thingId: thing.id }] }}
      label={t("things.takeThis", { name })}
    >
      {t("things.take")}
    </MoveButton>
  );
  const face = <ThingFace thing={thing} price={price === null ? undefined : moneyText(price)} />;
  return (
    <Row name={name} face={face} actions={take}>
      {(fold) => <Choices {...props} onDone={fold} />}
    </Row>
  );
}
