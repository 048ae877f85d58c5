import {
  claimInvite,
  releaseInvite,
  revokeInvite,
  revokeSeatInvites,
  type InviteRow,
} from "@/db/queries/invites";
import { characters } from "@/rules/core/characters/character";
import type { Reader } from "@/rules/core/records/reader";
import { Refusal, refuse } from "@/rules/core/refusal";
import { seatOfAccount, seats, type Seat } from "@/rules/core/seats/seat";
import type { Role } from "@/rules/core/viewer";
import type { RulesetId } from "@/rules/registry";
import type { AnyCommand } from "@/rules/registry";
import type { Account } from "@/server/auth/account";
import type { OpenTable } from "@/server/table/open-table";
import { cleanName } from "./fields";
import {
  assertAdmits,
  inviteByToken,
  inviteUsed,
  isUsable,
  takesFromPassword,
} from "./invite-state";
import { listedSeats, listsSeats, type ListedSeat } from "./knocks";
import type { Stores } from "./stores";

export interface InvitePreview {
  readonly campaignId: string;
  readonly campaignName: string;
  readonly ruleset: RulesetId;
  readonly role: Role;
  readonly needsApproval: boolean;
  /** Set when the invite hands over that seat. */
  readonly seatName: string | null;
  /** That seat's player has a password, and can sign in instead. */
  readonly seatHasPassword: boolean;
  /** The seat that this account would give up for it. */
  readonly leaves: string | null;
  /** "own-seat": an unused lost-phone invite, opened by the very account that holds the seat. */
  readonly standing: "newcomer" | "seated" | "own-seat";
  /** The seats that a returning player may pick. Null where a stranger is not to see them. */
  readonly returnTo: ListedSeat[] | null;
  /** Whether it takes knocks at all: a link for one person does not. */
  readonly takesKnocks: boolean;
}

/** The seat that leaves this account nothing to accept, whatever has become of the invite. */
function heldSeat(state: Reader, invite: InviteRow, accountId: string | null): Seat | undefined {
  const seat = presentSeatOf(state, accountId);
  return invite.seatId === null || invite.seatId === seat?.id ? seat : undefined;
}

/** The seat that this account must give up for the invite's. A GM is only trying the link out. */
function seatToLeave(state: Reader, invite: InviteRow, accountId: string | null): Seat | undefined {
  if (heldSeat(state, invite, accountId)) return undefined;
  const seat = presentSeatOf(state, accountId);
  return seat?.role === "gm" ? alreadySeated(seat) : seat;
}

function presentSeatOf(state: Reader, accountId: string | null): Seat | undefined {
  const seat = accountId === null ? undefined : seatOfAccount(state, accountId);
  return seat?.status === "removed" ? undefined : seat;
}

function alreadySeated({ name }: Seat): never {
  return refuse("already-seated", { name }, "conflict");
}

export async function previewInvite(
  { database, tables }: Stores,
  token: string,
  accountId: string | null,
): Promise<InvitePreview> {
  const invite = await inviteByToken(database.db, token);
  const table = await tables.read(invite.campaignId);
  const { state } = table;
  const held = heldSeat(state, invite, accountId);
  const leaves = seatToLeave(state, invite, accountId);
  if (!held) assertAdmits(table, invite, accountId);
  const unusedHandover = invite.seatId !== null && isUsable(state, invite);
  return {
    campaignId: table.id,
    campaignName: table.name,
    ruleset: table.ruleset,
    role: invite.role,
    needsApproval: invite.needsApproval,
    seatName: invite.seatId === null ? null : state.get(seats, invite.seatId).name,
    leaves: leaves?.name ?? null,
    standing: !held ? "newcomer" : unusedHandover ? "own-seat" : "seated",
    returnTo: !held && listsSeats(invite) ? listedSeats(state) : null,
    takesKnocks: !invite.singleUse,
    seatHasPassword: await takesFromPassword(database.db, state, invite),
  };
}

interface Acceptance {
  readonly token: string;
  readonly name?: string;
  /** Agrees to give up a seat that has characters, for the one that the invite hands over. */
  readonly leave?: boolean;
}

export async function acceptInvite(
  stores: Stores,
  account: Account,
  { token, name, leave }: Acceptance,
): Promise<{ campaignId: string; seatId: string; pending: boolean }> {
  const invite = await inviteByToken(stores.database.db, token);
  const { campaignId, role, seatId, needsApproval: pending } = invite;
  const accountId = account.id;
  const command: AnyCommand =
    seatId === null
      ? { type: "seat.join", accountId, name: cleanName(name ?? account.name), role, pending }
      : { type: "seat.move", accountId, seatId };

  const before = await stores.tables.read(campaignId);
  const handsOver = seatId !== null && isUsable(before.state, invite);

  function assertMaySit(table: OpenTable): void {
    const left = seatToLeave(table.state, invite, accountId);
    const plays = left && table.state.all(characters).some((one) => one.seatId === left.id);
    if (plays && !leave) alreadySeated(left);
    assertAdmits(table, invite, accountId);
  }

  function sitDown(): Promise<OpenTable> {
    return stores.tables.serve(campaignId, (table) => {
      // A seat's link that is still unused cuts the seat's other devices off, even for its holder.
      if (heldSeat(table.state, invite, accountId)) return handsOver ? command : null;
      assertMaySit(table);
      return command;
    });
  }

  const held = heldSeat(before.state, invite, accountId);
  if (!held) assertMaySit(before);
  // A removed seat comes back under its old id, and the links to it must not come back with it.
  const former = held ? undefined : seatOfAccount(before.state, accountId);
  if (former) await revokeSeatInvites(stores.database.db, campaignId, former.id);
  const spends = invite.singleUse && (!held || handsOver);
  const { state } = await (spends ? spending(stores, invite, accountId, sitDown) : sitDown());
  const seat = seatOfAccount(state, accountId) ?? refuse("no-such-seat", {}, "missing");
  return { campaignId, seatId: seat.id, pending: seat.status === "pending" };
}

/** The claim comes first, so that of two who race for a single-use invite only one sits down. */
async function spending(
  { database: { db } }: Stores,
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
