import { defineSlots } from "@/client/kit/slots/slots";
import { diceCard } from "./dice-card";
import { Log } from "./log";
import { chatCard, noticeCard } from "./talk-cards";

export const logSlots = defineSlots({ entries: [chatCard, diceCard, noticeCard], Log });
