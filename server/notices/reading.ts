import type { Database } from "@/db/database";
import { type Choices, findChoices } from "@/db/queries/notice-choices";
import type { Addressed } from "@/db/queries/notices";
import { viewFor } from "@/rules/core/projection/records";
import { Refusal } from "@/rules/core/refusal";
import { seatOfAccount, viewerOf } from "@/rules/core/seats/seat";
import type { View } from "@/rules/core/view";
import type { Words } from "@/rules/core/words";
import type { Foundation } from "../foundation";
import type { Share } from "../share/share";
import type { OpenTable } from "../table/open-table";
import type { Tables } from "../table/tables";
import { wordsOf } from "../words";

export type Grounds = Foundation & { tables: Tables; share: Share };

/** A table as a notice's reader has it now. Nothing goes into a notice by any other way. */
export interface Reading {
  database: Database;
  table: OpenTable;
  view: View;
  words: Words;
  choices: Choices;
}

/** Null once the account has lost the seat, or the campaign is archived or deleted. */
export async function readingFor(
  { database, messages, tables }: Grounds,
  { notice, channel }: Addressed,
): Promise<Reading | null> {
  const choices = await findChoices(database.db, channel.accountId);
  const table = await tables.read(notice.campaignId).catch((error: unknown) => {
    if (error instanceof Refusal) return null;
    throw error;
  });
  const seat = table && seatOfAccount(table.state, channel.accountId);
  if (!table || table.archived || seat?.id !== notice.seatId || seat.status !== "active")
    return null;
  const words = wordsOf(messages, choices.locale ?? "en", table.ruleset);
  return { database, table, view: viewFor(table.state, viewerOf(seat)), words, choices };
}
