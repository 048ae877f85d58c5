import type { inferRouterOutputs } from "@trpc/server";
import type { AppRouter } from "./bridge";

type Outputs = inferRouterOutputs<AppRouter>;

export type Me = NonNullable<Outputs["account"]["me"]>;
export type SharedLink = Pick<
  Outputs["account"]["linkDevice"],
  "url" | "reach" | "choices" | "tunnel"
>;
export type CampaignSummary = Outputs["campaign"]["list"][number];
export type Invite = Outputs["invite"]["create"];
export type InvitePreview = Outputs["invite"]["preview"];
export type RulesetChoice = Outputs["campaign"]["rulesets"][number];
export type NoticeSettings = Outputs["notice"]["settings"];
export type KnockStatus = Outputs["knock"]["status"];
export type ShareStatus = Outputs["share"]["status"];
export type HostDisk = Outputs["host"]["disk"];
