import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { viewsOf } from "../support/aquarius-play";
import { follow, said } from "../support/follower";
import { runningServer } from "../support/running-server";
import { openTable } from "../support/seats";
import { until } from "../support/until";

const server = runningServer();

test("the manual's bot answers each request once, across a restart, and leaves when removed", async () => {
  const gm = await openTable(server());
  const desk = await follow(gm);
  const rolls = () => desk.replica.entries.filter(({ kind }) => kind === "dice");
  const { token } = await gm.api.invite.create.mutate({ campaignId: gm.campaignId });
  const link = `${server().url}/join/${token}`;
  const bot = spawn(process.execPath, ["docs/example-bot.js", link], { stdio: "ignore" });
  onTestFinished(() => void bot.kill());

  await server().dice.next(4, 5);
  await gm.command({ type: "chat.say", text: "!roll 2d6+1" });
  await until("the roll", () => rolls().length === 1);
  expect(rolls()[0]?.view).toMatchObject({ author: { name: "Dice bot" }, roll: { total: 10 } });

  await server().restart();
  await gm.command({ type: "chat.say", text: "!roll 2d" });
  await until("the apology", () => said(desk.replica.entries).at(-1)?.includes("stops short"));
  expect(rolls()).toHaveLength(1);

  const exited = once(bot, "exit");
  const seatId = (await viewsOf(gm, "seat")).find(({ name }) => name === "Dice bot").id;
  await gm.command({ type: "seat.remove", seatId });
  expect(await exited).toEqual([0, null]);
});
