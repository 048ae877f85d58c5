import { randomInt } from "node:crypto";
import { listOpenInvites, type InviteRow } from "@/db/queries/invites";
import { characters } from "@/rules/core/characters/character";
import type { Reader } from "@/rules/core/records/reader";
import { Refusal, refuse } from "@/rules/core/refusal";
import { isClaimable } from "@/rules/core/seats/claimable";
import { knockOfAccount, knocks } from "@/rules/core/seats/knock";
import { seatOfAccount, seats, type Seat } from "@/rules/core/seats/seat";
import { isStorable } from "@/server/table/ids";
import { cleanName } from "./fields";
import { assertAdmits, inviteByToken } from "./invite-state";
import type { Stores } from "./stores";

/** Where someone knocks: at an invite, or at the table's own address. */
export type Door = { readonly token: string } | { readonly campaignId: string };

export interface ListedSeat extends Pick<Seat, "id" | "name" | "colour"> {
  /** Nobody holds it, as after an import. */
  readonly waiting: boolean;
}

export type KnockStatus =
  | { readonly standing: "seated" | "outside" }
  | { readonly standing: "knocking"; readonly name: string; readonly code: string };

/** Anyone with such a link could sit down and read the names, so listing them tells no more. */
export function listsSeats({ singleUse, needsApproval }: InviteRow): boolean {
  return !singleUse && !needsApproval;
}

export function listedSeats(state: Reader): ListedSeat[] {
  return state
    .all(seats)
    .filter(isClaimable)
    .sort((a, b) => a.colour - b.colour)
    .map(({ id, name, colour, accountIds }) => ({
      id,
      name,
      colour,
      waiting: accountIds.length === 0,
    }));
}

/** At its own address. A table with no open link takes none: that is the lock. */
export async function takesKnocks(
  { database: { db }, tables }: Stores,
  campaignId: string,
): Promise<boolean> {
  const open = isStorable(campaignId) ? await listOpenInvites(db, campaignId) : [];
  return open.some(({ singleUse }) => !singleUse) && !(await tables.read(campaignId)).archived;
}

/** Refuses unless the door takes knocks. */
export async function knockTarget(
  stores: Stores,
  door: Door,
  accountId: string | null,
): Promise<{ campaignId: string; listed: boolean }> {
  const closed = new Refusal("knocks-closed", {}, "forbidden");
  if ("token" in door) {
    const invite = await inviteByToken(stores.database.db, door.token);
    assertAdmits(await stores.tables.read(invite.campaignId), invite, accountId);
    if (invite.singleUse) throw closed;
    return { campaignId: invite.campaignId, listed: listsSeats(invite) };
  }
  const { campaignId } = door;
  if (!(await takesKnocks(stores, campaignId))) throw closed;
  return { campaignId, listed: false };
}

function folded(name: string): string {
  return name.normalize("NFKC").toLowerCase().replaceAll("ё", "е");
}

/** The one seat that has this name, or else the one that plays a character of that name. */
function seatNamed(state: Reader, typed: string): Seat | undefined {
  const fits = ({ name }: { name: string }): boolean => folded(name) === folded(typed);
  const claimable = state.all(seats).filter(isClaimable);
  const played = state.all(characters).filter(fits);
  const byName = claimable.filter(fits);
  const byCharacter = claimable.filter(({ id }) => played.some(({ seatId }) => seatId === id));
  const [only, another] = byName.length > 0 ? byName : byCharacter;
  return another ? undefined : only;
}

function freeCode(state: Reader): string {
  const taken = new Set(state.all(knocks).map(({ code }) => code));
  for (;;) {
    const code = String(randomInt(1000, 10_000));
    if (!taken.has(code)) return code;
  }
}

function statusIn(state: Reader, accountId: string): KnockStatus {
  const seat = seatOfAccount(state, accountId);
  if (seat && seat.status !== "removed") return { standing: "seated" };
  const knock = knockOfAccount(state, accountId);
  if (!knock) return { standing: "outside" };
  return { standing: "knocking", name: knock.name, code: knock.code };
}

/** A typed name gets the same answer whether or not a seat has it. */
export async function startKnock(
  stores: Stores,
  accountId: string,
  door: Door,
  claim: { readonly seatId?: string; readonly name?: string },
): Promise<KnockStatus> {
  const { campaignId, listed } = await knockTarget(stores, door, accountId);
  const { state } = await stores.tables.serve(campaignId, ({ state: now }) => {
    if (statusIn(now, accountId).standing === "seated") return null;
    const knock = { type: "seat.knock", accountId, code: freeCode(now) } as const;
    if (claim.seatId === undefined) {
      const name = cleanName(claim.name ?? "");
      return { ...knock, name, seatId: seatNamed(now, name)?.id ?? null };
    }
    const seat = listed ? now.find(seats, claim.seatId) : undefined;
    if (!seat || !isClaimable(seat)) refuse("no-such-seat", {}, "missing");
    return { ...knock, name: seat.name, seatId: seat.id };
  });
  return statusIn(state, accountId);
}

/** To someone outside, a campaign that does not exist looks like any other. */
export async function knockStatus(
  { tables }: Stores,
  accountId: string,
  campaignId: string,
): Promise<KnockStatus> {
  try {
    return statusIn((await tables.read(campaignId)).state, accountId);
  } catch (error) {
    if (error instanceof Refusal) return { standing: "outside" };
    throw error;
  }
}

export async function withdrawKnock(
  stores: Stores,
  accountId: string,
  campaignId: string,
): Promise<void> {
  if ((await knockStatus(stores, accountId, campaignId)).standing !== "knocking") return;
  await stores.tables.serve(campaignId, ({ state }) => {
    const knock = knockOfAccount(state, accountId);
    return knock ? { type: "seat.decline", knockId: knock.id } : null;
  });
}
