import { randomUUID } from "node:crypto";
import {
  insertInvite,
  listOpenInvites,
  revokeSeatInvites,
  type InviteRow,
} from "@/db/queries/invites";
import { refuse } from "@/rules/core/refusal";
import { seats, type Seat } from "@/rules/core/seats/seat";
import type { Role } from "@/rules/core/viewer";
import { randomToken } from "@/server/auth/tokens";
import type { OpenTable } from "@/server/table/open-table";
import type { Context } from "@/server/trpc/base";
import { isOrphaned } from "./invite-state";
import { MAX_OPEN_INVITES } from "./limits";
import { linkTo, type Link } from "./links";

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
    Link,
    Pick<InviteRow, "id" | "token" | "role" | "seatId" | "needsApproval" | "singleUse"> {
  readonly expiresAt: number | null;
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
  return open
    .filter((invite) => !invite.singleUse || invite.issuedBy === call.seat.id)
    .filter((invite) => !isOrphaned(call.table.state, invite))
    .map((invite) => viewOf(call, invite));
}

function viewOf({ services, caller }: Context, invite: InviteRow): InviteView {
  const { id, token, role, seatId, needsApproval, singleUse, expiresAt } = invite;
  return {
    id,
    token,
    role,
    seatId,
    needsApproval,
    singleUse,
    ...linkTo(`/join/${token}`, services.config, caller.origin),
    expiresAt: expiresAt?.getTime() ?? null,
  };
}
