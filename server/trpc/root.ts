import { chronicleRouter } from "@/server/chronicle/router";
import { hostRouter } from "@/server/host-router";
import { rulesRouter } from "@/server/house-rules/router";
import { pageRouter } from "@/server/pages/router";
import { accountRouter } from "@/server/people/routers/account";
import { campaignRouter } from "@/server/people/routers/campaign";
import { inviteRouter } from "@/server/people/routers/invite";
import { knockRouter } from "@/server/people/routers/knock";
import { seatRouter } from "@/server/people/routers/seat";
import { npcRouter } from "@/server/reuse/router";
import { shareRouter } from "@/server/share/router";
import { diceRouter } from "@/server/table/routers/dice";
import { logRouter } from "@/server/table/routers/log";
import { tableRouter } from "@/server/table/routers/table";
import { noticeRouter } from "../notices/router";
import { router } from "./base";

export const appRouter = router({
  account: accountRouter,
  campaign: campaignRouter,
  chronicle: chronicleRouter,
  dice: diceRouter,
  host: hostRouter,
  invite: inviteRouter,
  knock: knockRouter,
  log: logRouter,
  notice: noticeRouter,
  page: pageRouter,
  npc: npcRouter,
  rules: rulesRouter,
  seat: seatRouter,
  share: shareRouter,
  table: tableRouter,
});

export type AppRouter = typeof appRouter;
