import { Download } from "lucide-react";
import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { api } from "@/client/api/client";
import { NameField } from "@/client/kit/site/credential-fields";
import { type FieldReader, Form } from "@/client/kit/site/form";
import { buttonClass } from "@/client/ui/button";

/** The inside of a dialog. */
export function ReusePrep({ campaign }: { campaign: { id: string; name: string } }): ReactNode {
  const t = useTranslations();
  const router = useRouter();

  async function create(field: FieldReader): Promise<void> {
    const request = { campaignId: campaign.id, name: field("name") };
    const { id } = await api.campaign.createFromPrep.mutate(request);
    router.push(`/c/${id}`);
  }

  return (
    <>
      <p className="text-quiet">{t("reuse.about")}</p>
      <Form action={t("people.home.createAction")} onSubmit={create} leaves>
        <NameField label={t("people.home.campaignName")} initial={campaign.name} />
      </Form>
      <p className="mt-2 border-t border-line pt-3 text-sm text-quiet">{t("reuse.fileAbout")}</p>
      <a download href={`/api/campaigns/${campaign.id}/prep`} className={buttonClass()}>
        <Download aria-hidden size={18} /> {t("reuse.file")}
      </a>
    </>
  );
}
