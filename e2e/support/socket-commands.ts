import type { Page } from "@playwright/test";
import type { CommandReply, SocketCommand } from "@/rules/live-protocol";

/** Lets a command through, loses it on the way, or answers in the server's place. */
type Verdict = "pass" | "lose" | CommandReply;
type Judge = (letter: SocketCommand) => Verdict | Promise<Verdict>;

const judges = new WeakMap<Page, Judge>();

/** Playwright can route only those sockets that open later, so this steps in within the page. */
const TAP = `{
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = async function (data) {
    const [, id, letter] = /^42(\\d+)\\["command",(.*)\\]$/s.exec(data) ?? [];
    const verdict = letter ? await judgeCommand(JSON.parse(letter)) : "pass";
    if (verdict === "pass") return send.call(this, data);
    if (verdict === "lose") return;
    this.dispatchEvent(new MessageEvent("message", { data: "43" + id + JSON.stringify([verdict]) }));
  };
}`;

/** Shows `judge` each command that the page sends over its socket, until another is given. */
export async function judgeCommands(page: Page, judge: Judge): Promise<void> {
  const tapped = judges.has(page);
  judges.set(page, judge);
  if (tapped) return;
  await page.exposeFunction("judgeCommand", (letter: SocketCommand) => judges.get(page)?.(letter));
  await page.addInitScript(TAP);
  await page.evaluate(TAP);
}

/** The next command that `send` makes the page send is lost on the way, and is returned. */
export async function loseCommand(page: Page, send: () => Promise<void>): Promise<SocketCommand> {
  return new Promise<SocketCommand>((resolve, reject) => {
    const lose: Judge = (letter) => {
      judges.set(page, () => "pass");
      resolve(letter);
      return "lose";
    };
    judgeCommands(page, lose).then(send).catch(reject);
  });
}
