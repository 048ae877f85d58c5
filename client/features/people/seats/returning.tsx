import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand, useFromView } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import { Checkbox, SelectField } from "@/client/ui/fields";
import { isClaimable } from "@/rules/core/seats/claimable";
import type { KnockView } from "@/rules/core/seats/knock";
import type { Seats } from "@/rules/core/seats/seat";

/** One knock, and the GM's answers to it. */
export function Returning({ knock }: { knock: KnockView }): ReactNode {
  const t = useTranslations("people.seats");
  const { send, busy } = useCommand();
  const seats = useFromView((view) => view.all<Seats>("seat").filter(isClaimable));
  const [pickedId, setPickedId] = useState("");
  const [lost, setLost] = useState(false);
  const named = seats.find(({ id }) => id === knock.seatId);
  const seat = named ?? seats.find(({ id }) => id === pickedId);
  const knockId = knock.id;
  return (
    <>
      <p className="min-w-0">
        <strong>{named?.name ?? knock.name}</strong> {t(named ? "returning" : "returningUnknown")}{" "}
        <strong className="tracking-widest whitespace-nowrap text-amber">{knock.code}</strong>
      </p>
      {!named && (
        <SelectField
          label={t("whose")}
          hideLabel
          value={pickedId}
          onChange={setPickedId}
          options={[
            { value: "", title: t("whose"), disabled: true },
            ...seats.map(({ id, name }) => ({ value: id, title: name })),
          ]}
        />
      )}
      <span className="flex grow flex-wrap items-center justify-end gap-x-2">
        {seat?.claimed && (
          <Checkbox
            className="mr-auto text-sm"
            label={t("lost")}
            hint={lost && t("lostText")}
            checked={lost}
            onChange={setLost}
          />
        )}
        <span className="flex gap-2">
          <Button
            variant="primary"
            busy={busy}
            disabled={!seat}
            onClick={() => send({ type: "seat.admit", knockId, seatId: seat?.id, lost })}
          >
            {t("approve")}
          </Button>
          <Button busy={busy} onClick={() => send({ type: "seat.decline", knockId })}>
            {t("decline")}
          </Button>
        </span>
      </span>
    </>
  );
}
