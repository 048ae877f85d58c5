import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { api } from "@/client/api/client";
import { useCall } from "@/client/api/use-call";
import { useLoad } from "@/client/api/use-load";
import { ShareLink } from "@/client/kit/site/share-link";
import { Button, LinkButton } from "@/client/ui/button";
import { Loading } from "@/client/ui/empty-state";
import { ErrorText } from "@/client/ui/fields";
import { Heading } from "@/client/ui/headings";
import type { Seats } from "@/rules/core/seats/seat";
import { useFromView, useTable } from "@/client/kit/hooks";

export function TableViewTool(): ReactNode {
  const t = useTranslations("desk.view");
  const { campaignId } = useTable().access;
  const { data, error, reload } = useLoad(campaignId, () =>
    api.table.viewLink.query({ campaignId }),
  );
  const call = useCall();
  const seats = useFromView((view) =>
    view.all<Seats>("seat").filter(({ role, status }) => role !== "gm" && status === "active"),
  );

  function change(procedure: "shareView" | "unshareView"): void {
    void call.run(async () => {
      await api.table[procedure].mutate({ campaignId });
      reload();
    });
  }

  return (
    <>
      <p className="text-quiet">{t("hint")}</p>
      {!data && !error && <Loading />}
      {data?.link && <ShareLink link={data.link} />}
      {data?.link && (
        <Button variant="danger" busy={call.busy} onClick={() => change("unshareView")}>
          {t("revoke")}
        </Button>
      )}
      {data?.link === null && (
        <Button variant="primary" busy={call.busy} onClick={() => change("shareView")}>
          {t("create")}
        </Button>
      )}
      <ErrorText>{error ?? call.error}</ErrorText>
      {seats.length > 0 && (
        <Heading as="h3" size="small" className="mt-2">
          {t("as")}
        </Heading>
      )}
      <div className="flex flex-wrap gap-2 empty:hidden">
        {seats.map(({ id, name }) => (
          <LinkButton
            key={id}
            href={`/view/${campaignId}/as/${id}`}
            prefetch={false}
            className="max-w-full"
          >
            <span className="truncate">{t("seeAs", { name })}</span>
          </LinkButton>
        ))}
      </div>
    </>
  );
}
