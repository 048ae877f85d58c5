import type { Metadata } from "next";
import { cache, type ComponentType, type ReactNode } from "react";
import { attempt } from "@/client/api/attempt";
import { api, refusalOf } from "@/client/api/bridge";
import { WithMessages } from "@/client/api/with-messages";
import type { Sight, TableSnapshot } from "@/rules/live-protocol";
import { Door, WaitingDoor } from "./door";
import { TableProvider } from "./table-provider";

const DOORS: Record<string, string> = {
  "seat-removed": "removed",
  "sign-in-required": "signed-out",
  "campaign-not-found": "deleted",
};

/** The snapshot, or why the door is shut. Plain arguments let the title and the page share a call. */
const knock = cache(
  async (campaignId: string, as?: string, viewToken?: string): Promise<TableSnapshot | string> => {
    try {
      return await (await api()).table.snapshot({ campaignId, as, viewToken, lean: true });
    } catch (error) {
      const refusal = refusalOf(error);
      if (!refusal) throw error;
      return DOORS[refusal.code] ?? refusal.code;
    }
  },
);

export async function campaignMetadata({ campaignId, as, viewToken }: Sight): Promise<Metadata> {
  const snapshot = await knock(campaignId, as, viewToken);
  return typeof snapshot === "string" ? {} : { title: snapshot.campaign.name };
}

export async function CampaignShell({
  sight,
  Screens,
  children,
}: {
  sight: Sight;
  Screens: ComponentType<{ children: ReactNode }>;
  children: ReactNode;
}): Promise<ReactNode> {
  const snapshot = await knock(sight.campaignId, sight.as, sight.viewToken);
  if (snapshot === "awaiting-approval") return <WaitingDoor access={sight} />;
  if (snapshot === "signed-out" || snapshot === "not-seated") {
    const open = await attempt((await api()).knock.possible({ campaignId: sight.campaignId }));
    return <Door reason={snapshot} locked={"refusal" in open || !open.value} />;
  }
  if (typeof snapshot === "string") return <Door reason={snapshot} />;
  return (
    <WithMessages part={snapshot.campaign.ruleset}>
      <TableProvider
        key={JSON.stringify(sight)}
        access={sight}
        snapshot={snapshot}
        Screens={Screens}
      >
        {children}
      </TableProvider>
    </WithMessages>
  );
}
