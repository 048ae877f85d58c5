import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { api } from "@/client/api/client";
import { useErrorText } from "@/client/api/error-text";
import { ExportCampaign } from "./transfer/export-campaign";
import { ReusePrep } from "./transfer/reuse-prep";
import { Dialog } from "@/client/ui/dialog";
import { Menu } from "@/client/ui/menu";
import { toast } from "@/client/ui/toast";
import { NameField } from "@/client/kit/site/credential-fields";
import { Form } from "@/client/kit/site/form";
import type { CampaignSummary } from "@/client/api/outputs";

export function CampaignMenu({
  campaign,
  onChanged,
}: {
  campaign: CampaignSummary;
  onChanged: () => Promise<void>;
}): ReactNode {
  const t = useTranslations();
  const errorText = useErrorText();
  const [asking, setAsking] = useState<"rename" | "export" | "reuse" | "leave" | "delete">();
  const { id: campaignId, name, archived } = campaign;
  const gm = campaign.role === "gm" && !campaign.pending;
  const close = (): void => setAsking(undefined);

  async function finish(change: Promise<unknown>): Promise<void> {
    await change;
    await onChanged();
    close();
  }

  function toggleArchived(): void {
    finish(api.campaign.archive.mutate({ campaignId, archived: !archived })).catch(
      (error: unknown) => toast(errorText(error), "harm"),
    );
  }

  return (
    <>
      <Menu
        label={t("people.home.menu", { name })}
        className="z-10"
        items={[
          gm && { label: t("people.home.rename"), onSelect: () => setAsking("rename") },
          gm && {
            label: t(archived ? "people.home.unarchive" : "people.home.archive"),
            onSelect: toggleArchived,
          },
          gm && { label: t("transfer.export"), onSelect: () => setAsking("export") },
          gm && { label: t("reuse.title"), onSelect: () => setAsking("reuse") },
          { label: t("people.home.leave"), onSelect: () => setAsking("leave") },
          gm && {
            label: t("people.home.delete"),
            danger: true,
            onSelect: () => setAsking("delete"),
          },
        ]}
      />
      {asking === "rename" && (
        <Dialog title={t("people.home.rename")} onClose={close}>
          <Form
            action={t("ui.save")}
            onSubmit={(field) =>
              finish(api.campaign.rename.mutate({ campaignId, name: field("name") }))
            }
          >
            <NameField label={t("people.home.campaignName")} initial={name} autoFocus />
          </Form>
        </Dialog>
      )}
      {asking === "export" && (
        <Dialog title={t("transfer.export")} onClose={close}>
          <ExportCampaign campaign={campaign} />
        </Dialog>
      )}
      {asking === "reuse" && (
        <Dialog title={t("reuse.title")} onClose={close}>
          <ReusePrep campaign={campaign} />
        </Dialog>
      )}
      {asking === "leave" && (
        <Dialog title={t("people.home.leaveTitle", { name })} onClose={close}>
          <p className="text-quiet">{t("people.home.leaveText")}</p>
          <Form
            action={t("people.home.leave")}
            variant="danger"
            onSubmit={() => finish(api.seat.leave.mutate({ campaignId }))}
          />
        </Dialog>
      )}
      {asking === "delete" && (
        <Dialog title={t("people.home.deleteTitle", { name })} onClose={close}>
          <p className="text-quiet">{t("people.home.deleteText")}</p>
          <Form
            action={t("people.deleteForGood")}
            variant="danger"
            onSubmit={() => finish(api.campaign.delete.mutate({ campaignId }))}
          />
        </Dialog>
      )}
    </>
  );
}
