import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { RULESET_IDS, rulesetOf, type RulesetId } from "@/rules/registry";
import { Messages, type MessageTree } from "@/server/messages";
import { viewsOf } from "./aquarius-play";
import type { Seat } from "./seats";
import { button, live } from "./table-page";
import { until } from "./until";

/** Gzipped bytes of script, by the end of each stage of play. */
export const SCRIPT_BUDGET = {
  "to join and roll": 239_000,
  "and to fight": 239_000,
  "and with a map": 260_000,
};

export interface PhoneLoad {
  bytes: typeof SCRIPT_BUDGET;
  /** What the phone was sent and has no use for. */
  needless: string[];
}

function sentences(tree: MessageTree): string[] {
  return Object.values(tree).flatMap((branch) => {
    if (typeof branch !== "string") return sentences(branch);
    return /^[\p{L} ,.]{30,}$/u.test(branch) ? [branch] : [];
  });
}

/** A screen is known by the commands that it sends, and a language or a game by its sentences. */
function needless(ruleset: RulesetId, scripts: string, pages: string): string[] {
  const own = rulesetOf(ruleset).commands;
  const others = RULESET_IDS.filter((id) => id !== ruleset);
  const commands = RULESET_IDS.flatMap((id) => [...rulesetOf(id).commands.keys()]).filter(
    (type) => (own.get(type)?.who ?? "gm") === "gm" && scripts.includes(`type:"${type}"`),
  );
  const messages = new Messages();
  const wanted = new Set(sentences(messages.load("en", ruleset)));
  const foreign = [messages.load("ru", ruleset), ...others.map((id) => messages.load("en", id))]
    .flatMap(sentences)
    .filter((text) => !wanted.has(text) && (scripts.includes(text) || pages.includes(text)));
  return [...new Set([...commands, ...foreign])];
}

async function visitTabs(phone: Page): Promise<void> {
  for (const tab of await phone.getByRole("tab").all()) {
    await tab.click();
    // Nothing marks the end of lazy loading.
    await phone.waitForTimeout(600);
  }
  await phone.getByRole("tab").first().click();
}

async function startFight(gm: Seat, ruleset: RulesetId, heroId: string): Promise<void> {
  await gm.command({ type: "character.add", copyOf: heroId, name: "Rival" });
  const foeId = (await viewsOf(gm, "character")).find(({ id }) => id !== heroId).id;
  const sides =
    ruleset === "zone"
      ? { party: [heroId], foes: [foeId] }
      : { fighters: [{ characterId: heroId, ambush: true }, { characterId: foeId }] };
  await gm.command({ type: "fight.start", ...sides });
}

/** Takes a stranger's blank English phone from an invite link into play, weighing all its script. */
export async function weighPhone(phone: Page, gm: Seat, ruleset: RulesetId): Promise<PhoneLoad> {
  const addresses = { script: new Set<string>(), document: new Set<string>() };
  phone.on("request", (request) => {
    const { pathname } = new URL(request.url());
    if (pathname.endsWith(".js")) addresses.script.add(pathname);
    else if (request.isNavigationRequest() || pathname.startsWith("/api/messages/"))
      addresses.document.add(pathname);
  });
  const read = async (paths: Set<string>): Promise<string[]> => {
    const cookies = await phone.context().cookies();
    const headers = { cookie: cookies.map(({ name, value }) => `${name}=${value}`).join("; ") };
    const { url } = gm.client.server;
    return Promise.all(
      [...paths].map(async (path) => (await fetch(url + path, { headers })).text()),
    );
  };
  const weight = async (): Promise<number> =>
    (await read(addresses.script)).reduce((total, text) => total + gzipSync(text).length, 0);

  const { campaignId } = gm;
  const { token } = await gm.api.invite.create.mutate({ campaignId });
  const templates = await gm.api.table.templates.query({ campaignId });
  await phone.goto(`/join/${token}`);
  await phone.getByLabel("Your name").fill("Player");
  await button(phone, "Join the table").click();
  await live(phone);
  await phone.getByRole("button", { name: templates.find(({ npc }) => !npc)?.name.en }).click();

  const { id: heroId } = await until(
    "a character",
    async () => (await viewsOf(gm, "character"))[0],
  );
  const test = ruleset === "zone" ? "agility" : { attribute: "agility" };
  await gm.command({
    type: "check.request",
    characterIds: [heroId],
    test,
    question: "Do you slip?",
  });
  await phone.getByText("Do you slip?").first().waitFor();
  await phone.getByRole("button", { name: /^Roll/ }).first().click();
  await visitTabs(phone);
  const joined = await weight();

  await startFight(gm, ruleset, heroId);
  await visitTabs(phone);
  const fought = await weight();

  await gm.command({
    type: "map.add",
    name: "Yard",
    ground: { columns: 9, rows: 9, metres: 1 },
  });
  await gm.command({ type: "map.show", mapId: (await viewsOf(gm, "map"))[0].id });
  await visitTabs(phone);
  addresses.document.add(`/c/${campaignId}`);
  const [scripts, pages] = [await read(addresses.script), await read(addresses.document)];
  return {
    bytes: { "to join and roll": joined, "and to fight": fought, "and with a map": await weight() },
    needless: needless(ruleset, scripts.join(), pages.join()),
  };
}
