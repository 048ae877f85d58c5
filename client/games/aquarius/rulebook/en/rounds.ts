import type { Chapter } from "@/client/kit/rule-tables/book";

export const rounds: Chapter = {
  title: "Rounds",
  rules: [
    {
      id: "initiative",
      title: "Who acts first",
      game: "A fight runs in rounds of three seconds. Add your Reasoning to your Agility, with no dice: the highest goes first.",
      house:
        "Between equals, the more agile leads, then the luckier. If that does not settle it, one roll does, for the whole fight.",
    },
    {
      id: "actions",
      title: "Doing several things",
      game: "You can do one thing in a round at full strength. Every extra thing takes a die off all that you do in that round. Popping out of cover is one action, and getting back behind it is another.",
      house:
        "Moving, drawing a weapon and reloading are actions too, while talking is free. When you first act in a round, you say how many actions you plan, up to {rounds_mostActions}.",
      example: "Lean out, fire, duck back: three actions, so the shot is two dice short.",
    },
    {
      id: "wait",
      title: "Waiting",
      game: "If you let this round pass without acting, you open the next one.",
      house:
        "If more than one of you waits, initiative orders you among yourselves. Dodging or blocking in the meantime loses you the advantage.",
    },
    {
      id: "ambush",
      title: "Ambush",
      game: "Attacking from ambush earns three extra dice to hit, in the opening round only. The damage is no greater.",
    },
    {
      id: "defence",
      title: "Defending yourself",
      game: "You need not wait for your turn to dodge or block, but doing so is one of your actions. If you mean to hit back in the same round, that makes two, and each loses a die.",
      house:
        "If you have not yet said how many actions you plan, you say it as you defend, and hit back when your turn comes. Every attack needs its own defence, and a whole burst counts as one. With your planned actions used up you can still defend, but on credit: each such defence is a die weaker than the roll before, and comes out of your next round. You cannot defend beyond {rounds_mostActions} actions, or while sprinting or praying. A standing order on your sheet can answer for you, and can stand still rather than spend the last action before your turn.",
      example:
        "You planned one shot and fired it; then you have to dodge. The dodge loses a die, and so does a single shot next round.",
    },
    {
      id: "unseen",
      title: "Attacks that you do not see",
      game: "There is no dodging a shot from someone whom you have not seen.",
      house:
        "Nor can you block an attacker whom you cannot see, so you are not asked to defend at all.",
    },
    {
      id: "movement",
      title: "Moving",
      game: "Agility plus Athletics is how many metres you cover in a round, one fewer for everything else that you do. If you do nothing but sprint, you go four times as far.",
    },
  ],
};
