import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { api } from "@/client/api/client";
import { useLoad } from "@/client/api/use-load";
import { useCampaign, useCommand } from "@/client/kit/hooks";
import { Card } from "@/client/ui/card";
import { Dialog } from "@/client/ui/dialog";
import { Loading } from "@/client/ui/empty-state";
import { Checkbox, ErrorText } from "@/client/ui/fields";
import { Menu } from "@/client/ui/menu";
import type { SeatView } from "@/rules/core/seats/seat";
import { ROLES, type Role } from "@/rules/core/viewer";
import { Form } from "@/client/kit/site/form";
import { ShareLink } from "@/client/kit/site/share-link";
import { SeatNameForm } from "./my-seat";

export function SeatMenu({ seat, own }: { seat: SeatView; own: boolean }): ReactNode {
  const t = useTranslations("people.seats");
  const { id: campaignId, archived } = useCampaign();
  const { send } = useCommand();
  const [asking, setAsking] = useState<"rename" | "gm" | "hand-over" | "remove">();
  const close = (): void => setAsking(undefined);
  const { id: seatId, name } = seat;

  function setRole(role: Role): void {
    if (role === "gm") setAsking("gm");
    else void send({ type: "seat.update", seatId, role });
  }

  return (
    <>
      <Menu
        label={t("menu", { name })}
        items={[
          !own &&
            !archived && {
              label: t(seat.claimed ? "lostPhone" : "handOver"),
              onSelect: () => setAsking("hand-over"),
            },
          { label: t("rename"), onSelect: () => setAsking("rename") },
          ...ROLES.map(
            (role) =>
              role !== seat.role && { label: t("make", { role }), onSelect: () => setRole(role) },
          ),
          !own && { label: t("remove"), danger: true, onSelect: () => setAsking("remove") },
        ]}
      />
      {asking === "rename" && (
        <Dialog title={t("rename")} onClose={close}>
          <SeatNameForm seat={seat} onSaved={close} />
        </Dialog>
      )}
      {asking === "gm" && (
        <Dialog title={t("make", { role: "gm" })} onClose={close}>
          <p className="text-quiet">{t("makeGmText", { name })}</p>
          <Form
            action={t("make", { role: "gm" })}
            onSubmit={() => api.seat.setRole.mutate({ campaignId, seatId, role: "gm" }).then(close)}
          />
        </Dialog>
      )}
      {asking === "hand-over" && (
        <Dialog title={t("handOverTitle", { name })} onClose={close}>
          <p className="text-sm text-quiet">{t("handOverText")}</p>
          <SeatLink campaignId={campaignId} seatId={seatId} onRevoked={close} />
        </Dialog>
      )}
      {asking === "remove" && (
        <Dialog title={t("removeTitle", { name })} onClose={close}>
          <p className="text-quiet">{t("removeText")}</p>
          <RemoveForm campaignId={campaignId} seatId={seatId} />
        </Dialog>
      )}
    </>
  );
}

function RemoveForm({ campaignId, seatId }: { campaignId: string; seatId: string }): ReactNode {
  const t = useTranslations("people.seats");
  const { data: view } = useLoad(`view-link ${campaignId}`, () =>
    api.table.viewLink.query({ campaignId }),
  );
  const [endView, setEndView] = useState(true);
  return (
    <Form
      action={t("remove")}
      variant="danger"
      onSubmit={() => api.seat.remove.mutate({ campaignId, seatId, keepView: !endView })}
    >
      {view?.link && (
        <Checkbox
          label={t("endView")}
          hint={t("endViewText")}
          checked={endView}
          onChange={setEndView}
        />
      )}
    </Form>
  );
}

function SeatLink({
  campaignId,
  seatId,
  onRevoked,
}: {
  campaignId: string;
  seatId: string;
  onRevoked: () => void;
}): ReactNode {
  const t = useTranslations("people.invite");
  const { data: invite, error } = useLoad(seatId, async () => {
    const open = await api.invite.list.query({ campaignId });
    return (
      open.find((each) => each.seatId === seatId) ??
      api.invite.create.mutate({ campaignId, seatId })
    );
  });
  if (!invite) return error ? <ErrorText>{error}</ErrorText> : <Loading />;
  return (
    <>
      {invite.seatHasPassword && (
        <Card tone="amber" className="text-sm">
          {t("passwordText")}
        </Card>
      )}
      <ShareLink link={invite} />
      <Form
        action={t("revoke")}
        variant="ghost"
        size="normal"
        onSubmit={() =>
          api.invite.revoke.mutate({ campaignId, inviteId: invite.id }).then(onRevoked)
        }
      />
    </>
  );
}
