import { listMemberships, type Membership } from "@/db/queries/memberships";
import type { Localized } from "@/rules/core/localized";
import { awaitedCount } from "@/rules/core/projection/records";
import { seats, viewerOf, type Seat } from "@/rules/core/seats/seat";
import { rulesetOf } from "@/rules/registry";
import type { Services } from "@/server/services";

export interface CampaignSummary extends Pick<
  Membership,
  "id" | "name" | "ruleset" | "seatId" | "role"
> {
  readonly rulesetName: Localized;
  readonly playedAt: number;
  readonly archived: boolean;
  /** The GM has yet to approve this seat. */
  readonly pending: boolean;
  /** How many things wait for this seat: the "your move" mark. */
  readonly awaited: number;
  readonly company: Pick<Seat, "name" | "colour">[];
}

export async function listCampaigns(
  services: Services,
  accountId: string,
): Promise<CampaignSummary[]> {
  const memberships = await listMemberships(services.database.db, accountId);
  const present = memberships.filter(({ status }) => status !== "removed");
  return Promise.all(present.map((membership) => summarise(services, membership)));
}

async function summarise({ tables }: Services, membership: Membership): Promise<CampaignSummary> {
  const { status, playedAt, archivedAt, ...plain } = membership;
  const summary = {
    ...plain,
    rulesetName: rulesetOf(plain.ruleset).name,
    playedAt: playedAt.getTime(),
    archived: archivedAt !== null,
    pending: status === "pending",
  };
  if (summary.archived || summary.pending) return { ...summary, awaited: 0, company: [] };

  const { state } = await tables.read(plain.id);
  const company = state
    .all(seats)
    .filter((seat) => seat.status === "active" && seat.role !== "spectator")
    .sort((a, b) => a.colour - b.colour);
  return {
    ...summary,
    awaited: awaitedCount(state, viewerOf(state.get(seats, plain.seatId))),
    company: company.map(({ name, colour }) => ({ name, colour })),
  };
}
