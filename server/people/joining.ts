import {
  claimInvite,
  releaseInvite,
  revokeInvite,
  revokeSeatInvites,
  type InviteRow,
} from "@/db/queries/invites";
import type { Reader } from "@/rules/core/records/reader";
import { Refusal, refuse } from "@/rules/core/refusal";
import { seatOfAccount, seats, type Seat } from "@/rules/core/seats/seat";
import type { Role } from "@/rules/core/viewer";
import type { AnyCommand } from "@/rules/registry";
import type { Account } from "@/server/auth/account";
import type { Services } from "@/server/services";
import type { OpenTable } from "@/server/table/open-table";
import { cleanName } from "./fields";
import { assertOpen, inviteByToken, inviteUsed, isOrphaned } from "./invite-state";

export interface InvitePreview {
  readonly campaignId: string;
  readonly campaignName: string;
  readonly role: Role;
  readonly needsApproval: boolean;
  /** Set when the invite hands over that seat. */
  readonly seatName: string | null;
  /** "own-seat": an unused lost-phone invite, opened by the very account that holds the seat. */
  readonly standing: "newcomer" | "seated" | "own-seat";
}

/** The seat that leaves this account nothing to accept, whatever has become of the invite. */
function heldSeat(state: Reader, invite: InviteRow, accountId: string | null): Seat | undefined {
  const seat = accountId === null ? undefined : seatOfAccount(state, accountId);
  if (!seat || seat.status === "removed") return undefined;
  if (invite.seatId !== null && invite.seatId !== seat.id) {
    refuse("already-seated", { name: seat.name }, "conflict");
  }
  return seat;
}

function assertAdmits(
  { state, archived }: OpenTable,
  invite: InviteRow,
  accountId: string | null,
): void {
  assertOpen(invite, accountId);
  if (archived) refuse("invite-archived", {}, "forbidden");
  if (isOrphaned(state, invite)) refuse("invite-revoked", {}, "forbidden");
  const former = accountId === null ? undefined : seatOfAccount(state, accountId);
  if (former && former.since >= invite.createdAt.getTime())
    refuse("invite-barred", {}, "forbidden");
}

export async function previewInvite(
  { database, tables }: Pick<Services, "database" | "tables">,
  token: string,
  accountId: string | null,
): Promise<InvitePreview> {
  const invite = await inviteByToken(database.db, token);
  const table = await tables.read(invite.campaignId);
  const held = heldSeat(table.state, invite, accountId);
  if (!held) assertAdmits(table, invite, accountId);
  const unusedHandover = invite.seatId !== null && invite.revokedAt === null;
  return {
    campaignId: table.id,
    campaignName: table.name,
    role: invite.role,
    needsApproval: invite.needsApproval,
    seatName: invite.seatId === null ? null : table.state.get(seats, invite.seatId).name,
    standing: !held ? "newcomer" : unusedHandover ? "own-seat" : "seated",
  };
}

export async function acceptInvite(
  services: Services,
  account: Account,
  { token, name }: { token: string; name?: string },
): Promise<{ campaignId: string; seatId: string; pending: boolean }> {
  const invite = await inviteByToken(services.database.db, token);
  const { campaignId, role, seatId, needsApproval: pending } = invite;
  const accountId = account.id;
  const command: AnyCommand =
    seatId === null
      ? { type: "seat.join", accountId, name: cleanName(name ?? account.name), role, pending }
      : { type: "seat.move", accountId, seatId };

  function sitDown(): Promise<OpenTable> {
    return services.tables.serve(campaignId, (table) => {
      if (heldSeat(table.state, invite, accountId)) return null;
      assertAdmits(table, invite, accountId);
      return command;
    });
  }

  const before = await services.tables.read(campaignId);
  const held = heldSeat(before.state, invite, accountId);
  if (!held) assertAdmits(before, invite, accountId);
  // A removed seat comes back under its old id, and the links to it must not come back with it.
  const former = held ? undefined : seatOfAccount(before.state, accountId);
  if (former) await revokeSeatInvites(services.database.db, campaignId, former.id);
  const spends = invite.singleUse && (!held || (seatId !== null && invite.revokedAt === null));
  const { state } = await (spends ? spending(services, invite, accountId, sitDown) : sitDown());
  const seat = seatOfAccount(state, accountId) ?? refuse("no-such-seat", {}, "missing");
  return { campaignId, seatId: seat.id, pending: seat.status === "pending" };
}

/** The claim comes first, so that of two who race for a single-use invite only one sits down. */
async function spending(
  { database: { db } }: Services,
  invite: InviteRow,
  accountId: string,
  sitDown: () => Promise<OpenTable>,
): Promise<OpenTable> {
  if (!(await claimInvite(db, invite.id, accountId))) throw inviteUsed();
  const table = await sitDown().catch(async (error: unknown) => {
    if (error instanceof Refusal) await releaseInvite(db, invite.id);
    throw error;
  });
  await revokeInvite(db, invite.campaignId, invite.id);
  return table;
}
