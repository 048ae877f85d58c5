import type { User } from "grammy/types";
import type { Db } from "@/db/database";
import { findAccount } from "@/db/queries/accounts";
import { saveChannel } from "@/db/queries/notice-channels";
import { findChoices, saveChoices } from "@/db/queries/notice-choices";
import { findSignInToken, spendSignInToken } from "@/db/queries/sign-in-tokens";
import type { Locale } from "@/rules/core/localized";
import { hashToken } from "../../auth/tokens";
import { newId } from "../../table/ids";
import { clip } from "../letter";

const LONGEST_LABEL = 64;

export function localeOf({ language_code: language }: User): Locale {
  return language?.startsWith("ru") ? "ru" : "en";
}

/** Spends the code of a link, and gives its account's name. Null if it is used or out of date. */
export async function linkChat(db: Db, code: string, user: User): Promise<string | null> {
  const token = await findSignInToken(db, hashToken(code));
  const account =
    token?.purpose === "telegram" && token.issuedBy && (await findAccount(db, token.issuedBy));
  if (!token || !account || !(await spendSignInToken(db, token.hash))) return null;

  const { id: accountId, name } = account;
  const label = clip(user.username ? `@${user.username}` : user.first_name, LONGEST_LABEL);
  await saveChannel(
    db,
    { id: newId(), accountId, kind: "telegram", address: String(user.id), label },
    1,
  );
  const { locale } = await findChoices(db, accountId);
  if (locale === null) await saveChoices(db, accountId, { locale: localeOf(user) });
  return name;
}
