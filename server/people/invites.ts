import { randomUUID } from "node:crypto";
import {
  hadGroupInvite,
  insertInvite,
  listOpenInvites,
  revokeSeatInvites,
  type InviteRow,
} from "@/db/queries/invites";
import { refuse } from "@/rules/core/refusal";
import { seats, type Seat } from "@/rules/core/seats/seat";
import type { Role } from "@/rules/core/viewer";
import { randomToken } from "@/server/auth/tokens";
import type { SharedLink } from "@/server/share/share";
import type { OpenTable } from "@/server/table/open-table";
import type { Context } from "@/server/trpc/base";
import { bars, isUsable, takesFromPassword } from "./invite-state";
import { MAX_OPEN_INVITES } from "./limits";

const HOUR_MS = 3_600_000;
const SINGLE_USE_HOURS = 7 * 24;

export interface InviteTerms {
  readonly role: Role;
  readonly needsApproval: boolean;
  readonly expiresInHours?: number;
  readonly seatId?: string;
}

export interface InviteView
  extends
    SharedLink,
    Pick<InviteRow, "id" | "token" | "role" | "seatId" | "needsApproval" | "singleUse"> {
  readonly expiresAt: number | null;
  /** The names of those who were removed after it was made, and for whom it does not work. */
  readonly barred: string[];
  readonly seatHasPassword: boolean;
}

interface GmCall extends Context {
  readonly table: OpenTable;
  readonly seat: Seat;
}

export async function createInvite(call: GmCall, terms: InviteTerms): Promise<InviteView> {
  const { table, services } = call;
  const { db } = services.database;
  const handed = terms.seatId === undefined ? undefined : table.state.find(seats, terms.seatId);
  if (terms.seatId !== undefined && handed?.status !== "active")
    refuse("no-such-seat", {}, "missing");
  if ((await listOpenInvites(db, table.id)).length >= MAX_OPEN_INVITES) {
    refuse("invite-limit", { max: MAX_OPEN_INVITES });
  }
  if (handed) await revokeSeatInvites(db, table.id, handed.id);

  // A link that gives away a seat or the GM's secrets must not live on in a group chat.
  const singleUse = handed !== undefined || terms.role === "gm";
  const hours = terms.expiresInHours ?? (singleUse ? SINGLE_USE_HOURS : undefined);
  const invite = await insertInvite(db, {
    id: randomUUID(),
    token: randomToken(),
    campaignId: table.id,
    issuedBy: call.seat.id,
    role: handed?.role ?? terms.role,
    seatId: handed?.id,
    needsApproval: !handed && terms.needsApproval,
    singleUse,
    createdAt: new Date(),
    expiresAt: hours === undefined ? null : new Date(Date.now() + hours * HOUR_MS),
  });
  return viewOf(call, invite);
}

/** A single-use link is shown only to its maker, so that a GM who is removed takes none away. */
export async function listInvites(call: GmCall): Promise<InviteView[]> {
  const open = await listOpenInvites(call.services.database.db, call.table.id);
  const shown = open
    .filter((invite) => !invite.singleUse || invite.issuedBy === call.seat.id)
    .filter((invite) => isUsable(call.table.state, invite));
  return Promise.all(shown.map((invite) => viewOf(call, invite)));
}

/** A new table gets a link with no questions. Once a GM has closed the door, it stays closed. */
export async function offerInvites(call: GmCall): Promise<InviteView[]> {
  const { services, table } = call;
  if (table.archived) return [];
  await services.tables.hold(table.id, async () => {
    if (await hadGroupInvite(services.database.db, table.id)) return;
    await createInvite(call, { role: "player", needsApproval: false });
  });
  return listInvites(call);
}

async function viewOf({ services, caller, table }: GmCall, invite: InviteRow): Promise<InviteView> {
  const { id, token, role, seatId, needsApproval, singleUse, expiresAt } = invite;
  return {
    id,
    token,
    role,
    seatId,
    needsApproval,
    singleUse,
    ...services.share.linkTo(`/join/${token}`, caller.origin),
    expiresAt: expiresAt?.getTime() ?? null,
    barred: table.state
      .all(seats)
      .filter((seat) => seat.accountIds.length > 0 && bars(invite, seat))
      .map(({ name }) => name),
    seatHasPassword: await takesFromPassword(services.database.db, table.state, invite),
  };
}
