import { listMemberships, type Membership } from "@/db/queries/memberships";
import type { Localized } from "@/rules/core/localized";
import { viewFor } from "@/rules/core/projection/records";
import { Refusal } from "@/rules/core/refusal";
import { seats, viewerOf, type Seat } from "@/rules/core/seats/seat";
import { ownWaits } from "@/rules/core/waits/waiting";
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

/** A campaign that was just deleted, or that cannot be opened, must not take the list with it. */
function unopened(error: unknown): null {
  if (error instanceof Refusal) return null;
  throw error;
}

async function summarise({ tables }: Services, membership: Membership): Promise<CampaignSummary> {
  const { id, name, ruleset, seatId, role, status, playedAt, archivedAt } = membership;
  const plain = { id, name, ruleset, seatId, role };
  const summary = {
    ...plain,
    rulesetName: rulesetOf(plain.ruleset).name,
    playedAt: playedAt.getTime(),
    archived: archivedAt !== null,
    pending: status === "pending",
  };
  const table =
    summary.archived || summary.pending ? null : await tables.read(plain.id).catch(unopened);
  if (!table) return { ...summary, awaited: 0, company: [] };

  const { state } = table;
  const company = state
    .all(seats)
    .filter((seat) => seat.status === "active" && seat.role !== "spectator")
    .sort((a, b) => a.colour - b.colour);
  return {
    ...summary,
    awaited: ownWaits(viewFor(state, viewerOf(state.get(seats, plain.seatId)))).length,
    company: company.map(({ name, colour }) => ({ name, colour })),
  };
}
