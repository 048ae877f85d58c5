import { Chance } from "@/rules/fuzz/chance";
import { RandomPlayer } from "@/rules/fuzz/player";
import { rulesetOf, type RulesetId } from "@/rules/registry";
import { refusalOf, type Client } from "./client";
import { seatAt, type Seat } from "./seats";

const STEPS = 300;
const TRIES = 3;
/** These would take away what the demo came with. */
const LEFT_OUT = /^seat\.|\.remove$/;

/** A demo campaign after a spell of random play, so that it holds many kinds of record and entry. */
export async function playedDemo(client: Client, ruleset: RulesetId): Promise<Seat> {
  const { id } = await client.api.campaign.createDemo.mutate({ ruleset, locale: "ru" });
  const gm = await seatAt(client, id);
  const vera = await gm.seatGuest("Вера");
  await vera.command({ type: "chat.say", text: "Это только для мастера", audience: "gm" });

  const player = new RandomPlayer(rulesetOf(ruleset), new Chance(1));
  for (let step = 0; step < STEPS; step++) {
    const type = player.chooseType();
    if (LEFT_OUT.test(type)) continue;
    const { records } = await gm.snapshot();
    player.see(records.map(({ kind, id: recordId, view }) => ({ kind, id: recordId, data: view })));
    for (let attempt = 0; attempt < TRIES; attempt++) {
      const command = player.invent(type);
      const sent = gm.command(command);
      if (
        await sent.then(
          () => true,
          () => refusalOf(sent).then(() => false),
        )
      ) {
        player.accepted(command);
        break;
      }
    }
  }
  return gm;
}
