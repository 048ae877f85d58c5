import type { Metadata } from "next";
import { NextIntlClientProvider } from "next-intl";
import { getLocale, getMessages } from "next-intl/server";
import { cache, type ComponentType, type ReactNode } from "react";
import { api, loadMessages, refusalOf } from "@/client/api/bridge";
import { sameJson } from "@/rules/core/json";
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
      return await (await api()).table.snapshot({ campaignId, as, viewToken });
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

/** Namespaces that the root layout has sent keep their identity, so React sends them only once. */
async function messagesOf(ruleset: string): Promise<Record<string, unknown>> {
  const core: Record<string, unknown> = await getMessages();
  const all = Object.entries(loadMessages(await getLocale(), ruleset));
  return Object.fromEntries(
    all.map(([name, tree]) => [name, sameJson(tree, core[name]) ? core[name] : tree]),
  );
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
  if (typeof snapshot === "string") return <Door reason={snapshot} />;
  return (
    <NextIntlClientProvider messages={await messagesOf(snapshot.campaign.ruleset)}>
      <TableProvider
        key={JSON.stringify(sight)}
        access={sight}
        snapshot={snapshot}
        Screens={Screens}
      >
        {children}
      </TableProvider>
    </NextIntlClientProvider>
  );
}
