import type { Route } from "@/server/http/route";
import { imageRoutes } from "@/server/images/routes";
import { accountRouter } from "@/server/people/routers/account";
import { campaignRouter } from "@/server/people/routers/campaign";
import { inviteRouter } from "@/server/people/routers/invite";
import { seatRouter } from "@/server/people/routers/seat";

export const peopleRouters = {
  account: accountRouter,
  campaign: campaignRouter,
  invite: inviteRouter,
  seat: seatRouter,
};

export const peopleRoutes: readonly Route[] = imageRoutes;
