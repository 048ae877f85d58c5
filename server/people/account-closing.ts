import { deleteAccount } from "@/db/queries/accounts";
import { listMemberships, type Membership } from "@/db/queries/memberships";
import { refuse } from "@/rules/core/refusal";
import { isHeldGm, seats } from "@/rules/core/seats/seat";
import type { Account } from "@/server/auth/account";
import type { Services } from "@/server/services";

/** Leaves every table, then deletes the account. It never takes a campaign with it. */
export async function closeAccount(services: Services, account: Account): Promise<void> {
  const { tables, database, sessions } = services;
  const memberships = await listMemberships(database.db, account.id);
  for (const membership of memberships) {
    if (await isOnlyGm(services, membership))
      refuse("only-gm-of", { name: membership.name }, "conflict");
  }
  for (const { id } of memberships) {
    await tables.serve(id, { type: "seat.forget", accountId: account.id });
  }
  await deleteAccount(database.db, account.id);
  await sessions.changed(account.id);
}

async function isOnlyGm(
  { tables }: Services,
  { id, seatId, role, status }: Membership,
): Promise<boolean> {
  if (role !== "gm" || status !== "active") return false;
  const { state } = await tables.read(id);
  return !state.all(seats).some((seat) => seat.id !== seatId && isHeldGm(seat));
}
