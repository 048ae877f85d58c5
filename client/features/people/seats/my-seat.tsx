import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand, useFromView } from "@/client/kit/hooks";
import { LinkButton } from "@/client/ui/button";
import type { Seats, SeatView } from "@/rules/core/seats/seat";
import { DevicesPanel } from "../account/link-panels";
import { NameField } from "@/client/kit/site/credential-fields";
import { Form, type FieldReader } from "@/client/kit/site/form";

export function SeatNameForm({
  seat,
  onSaved,
}: {
  seat: SeatView;
  onSaved: () => void;
}): ReactNode {
  const t = useTranslations();
  const { send } = useCommand();
  async function rename(field: FieldReader): Promise<void> {
    if (await send({ type: "seat.update", seatId: seat.id, name: field("name") })) onSaved();
  }
  return (
    <Form action={t("ui.save")} variant="plain" size="normal" onSubmit={rename}>
      <NameField label={t("people.seats.seatName")} initial={seat.name} />
    </Form>
  );
}

export function MySeat({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("people.seats");
  const seat = useFromView((view) => view.find<Seats>("seat", view.viewer.seatId ?? ""));
  return (
    <>
      {seat && <SeatNameForm seat={seat} onSaved={onClose} />}
      <DevicesPanel atTable />
      <LinkButton href="/account" prefetch={false}>
        {t("account")}
      </LinkButton>
    </>
  );
}
