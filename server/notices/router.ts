import { z } from "zod";
import { channelsOf, deleteChannels } from "@/db/queries/notice-channels";
import { findChoices, saveChoices } from "@/db/queries/notice-choices";
import { findNotice, hastenNotices } from "@/db/queries/notices";
import { NOTICE_TOPICS } from "@/db/schema/notices";
import { LOCALES } from "@/rules/core/localized";
import { router, signedInProcedure } from "../trpc/base";
import { wordsOf } from "../words";
import { answerNotice } from "./answer";
import { linkTelegram, sendTrial, subscribe } from "./channels";
import { isAuthSecret, isBrowserKey } from "./push/keys";
import { isTimeZone } from "./quiet-hours";

const locale = z.enum(LOCALES).optional();
const name = z.string().regex(/^[\w-]{1,64}$/);
const endpoint = z
  .string()
  .max(2_000)
  .regex(/^[!-~]+$/);
const key = z
  .string()
  .regex(/^[\w-]{1,100}={0,2}$/)
  .transform((text) => text.replaceAll("=", ""));
const minuteOfDay = z
  .int()
  .min(0)
  .max(24 * 60 - 1);

const subscriptionInput = z.object({
  endpoint,
  keys: z.object({
    p256dh: key.refine(isBrowserKey, "expected a P-256 public key"),
    auth: key.refine(isAuthSecret, "expected 16 bytes"),
  }),
  locale,
});

const choicesInput = z.object({
  locale,
  mutedTopics: z.array(z.enum(NOTICE_TOPICS)).max(NOTICE_TOPICS.length).optional(),
  mutedCampaigns: z.array(name).max(1_000).optional(),
  quiet: z
    .object({
      from: minuteOfDay,
      to: minuteOfDay,
      timeZone: z.string().max(64).refine(isTimeZone, "expected a zone such as Europe/Moscow"),
    })
    .nullish(),
});

export const linkTelegramProcedure = signedInProcedure
  .input(z.object({ locale }).nullish())
  .mutation(({ ctx: { services, account, caller }, input }) =>
    linkTelegram(services, { ...input, accountId: account.id }, caller.origin),
  );

export const noticeRouter = router({
  settings: signedInProcedure.query(async ({ ctx: { services, account } }) => {
    const {
      database: { db },
      notices,
    } = services;
    const { locale, mutedTopics, mutedCampaigns, quiet } = await findChoices(db, account.id);
    const [chat] = await channelsOf(db, account.id, "telegram");
    return {
      choices: { locale, mutedTopics, mutedCampaigns, quiet },
      pushKey: notices.pushKey,
      /** Null on a server that has no bot. */
      telegram: notices.bot && { linkedTo: chat?.label ?? null },
    };
  }),

  choose: signedInProcedure
    .input(choicesInput)
    .mutation(async ({ ctx: { services, account }, input }) => {
      await saveChoices(services.database.db, account.id, input);
      await hastenNotices(services.database.db, account.id);
      services.notices.wake();
    }),

  subscribe: signedInProcedure
    .input(subscriptionInput)
    .mutation(({ ctx: { services, account }, input }) =>
      subscribe(
        services,
        { accountId: account.id, sessionId: account.sessionId, locale: input.locale },
        input,
      ),
    ),

  unsubscribe: signedInProcedure.input(z.object({ endpoint })).mutation(async ({ ctx, input }) => {
    const { db } = ctx.services.database;
    const browsers = await channelsOf(db, ctx.account.id, "push");
    await deleteChannels(
      db,
      browsers.filter(({ address }) => address === input.endpoint),
    );
  }),

  unlinkTelegram: signedInProcedure.mutation(async ({ ctx }) => {
    const { db } = ctx.services.database;
    await deleteChannels(db, await channelsOf(db, ctx.account.id, "telegram"));
  }),

  test: signedInProcedure
    .input(z.object({ by: z.enum(["push", "telegram"]) }))
    .mutation(({ ctx, input }) => sendTrial(ctx.services, ctx.account.id, input.by)),

  /** A button of a pushed notice. It gives what to show in the notice's place. */
  answer: signedInProcedure
    .input(z.object({ noticeId: name, code: name }))
    .mutation(async ({ ctx: { services, account }, input: { noticeId, code } }) => {
      const { db } = services.database;
      const found = await findNotice(db, noticeId);
      const own = found?.channel.accountId === account.id;
      const answered = own ? await answerNotice(services, found, { code }) : null;
      if (answered?.outcome === "done")
        return { done: true, lines: [`✓ ${answered.chosen}`, ...answered.result] };
      if (answered?.outcome === "refused") return { done: false, lines: [answered.reason] };
      const { t } = wordsOf(
        services.messages,
        (await findChoices(db, account.id)).locale ?? "en",
        "core",
      );
      return { done: false, lines: [t("notices.say.stale")] };
    }),
});
