import type { Chapter } from "@/client/kit/rule-tables/book";

export const checks: Chapter = {
  title: "Rolling dice",
  rules: [
    {
      id: "check",
      title: "Checks",
      game: "To try something uncertain, take a die for each point of the attribute and each point of the skill that fit, give or take any modifiers. Throw the lot, and compare the result with the difficulty that the GM has set.",
      house:
        "The dice have six sides and you simply add them up; no face is special. {checks_meetingSucceeds, select, false {You have to beat the difficulty: a tie fails.} other {A total equal to the difficulty is enough.}} Every skill comes with its usual attribute, though the GM can name another for a single roll.",
      example:
        "Agility 2 and Stealth 1 make three dice. They reach a difficulty of 10 five times out of eight.",
    },
    {
      id: "pool-size",
      title: "Bonuses and penalties",
      game: "A modifier changes how many dice you throw, not their total: −1 is one die fewer.",
      house:
        "All modifiers are counted before any limit applies. However bad things are, a check keeps {checks_fewestDice, plural, =0 {whatever dice are left, which may be none} one {at least # die} other {at least # dice}}. Damage has no such floor: with no dice left, it is harmless.",
    },
    {
      id: "opposed",
      title: "Rolling against someone",
      game: "When another character resists you, they throw their own dice, and their total takes the place of the difficulty.",
      house: "On a tie, whoever started it prevails.",
    },
    {
      id: "untrained",
      title: "Without the skill",
      game: "You can attempt most things unschooled, with just the attribute’s dice. Skills marked as special are the exception: until you have a point in one, you cannot even try.",
    },
    {
      id: "luck",
      title: "Luck",
      game: "A failure can be rescued. A luck point buys one extra die, and an xp that you have saved buys a second. The luck comes back; the xp does not.",
      house:
        "Buy them one at a time, in any order, and look before you buy the next. Nothing happens to you until you have decided. You are asked only when it could help, or when the difficulty is secret, and never about damage or a roll that the GM hides. In a roll against someone, whoever is behind gets the offer, each side up to its two dice. NPCs use luck only if the GM lets them.",
    },
    {
      id: "luck-refresh",
      title: "Getting luck back",
      game: "Each new game day fills your luck points back up to your Luck attribute. The GM can also restore them at any moment.",
    },
  ],
};

export const characters: Chapter = {
  title: "Your character",
  rules: [
    {
      id: "creation",
      title: "Making a character",
      game: "You buy a character with xp. There are seven attributes: Strength, Agility, Endurance, Education, Reasoning, Confidence and Luck. Each begins at 1, and every point above that is 5 xp. Skills begin at nothing, and a point is 1 xp for a simple one, 2 for a hard one and 4 for a very hard one. Nothing goes above {characters_levelCap} without the GM’s consent.",
      house:
        "You have {characters_budget} xp to spend, and keep what you do not. The character joins the game once the GM has approved the sheet.",
    },
    {
      id: "branches",
      title: "Skills with fields",
      game: "Some skills are really whole families, such as languages or sciences. You name the one that you are learning, and pay separately for each.",
    },
    {
      id: "traits",
      title: "Traits",
      game: "A trait is something that you are, not something that you have practised. Four have rules of their own: being a sniper, a believer, blessed, or a psychic who cannot control the gift.",
      house:
        "You can write any other in your own words and agree a price with the GM. A flaw has a price below zero, and so earns you xp.",
    },
    {
      id: "advancement",
      title: "Growing in play",
      game: "Learning is dearer once play has begun. The first point of a skill is five times its usual price. After that, multiply the usual price by the level that you already have. An attribute also takes long training, and a point of it is {characters_attributePriceRises, select, true {priced by this campaign’s setting below} other {5 xp}}.",
      house:
        "{characters_attributePriceRises, select, true {Here an attribute point is 5 xp times the current level. } other {}}The GM says when the training is done. Your sheet keeps a record of all the xp that you gain and spend.",
      example:
        "Taking a simple skill from nothing to 5 costs 5, then 1, 2, 3 and 4: 15 xp. A hard one costs 30.",
    },
  ],
};

export const master: Chapter = {
  title: "The GM",
  rules: [
    {
      id: "things",
      title: "Things and money",
      house:
        "The game has no economy, so all of this is optional. You can give things and money to anyone in your scene, drop them, or leave them in a stash. In a fight each handing over or taking is one action, and the other person must be within 2 m. A trader sells at list price and buys for a share of it, and never in a fight.",
    },
    {
      id: "gm-ruling",
      title: "The GM’s word",
      game: "No rule here binds the GM, who can add or remove dice, reverse a result, or change anything on a sheet.",
      house:
        "Such changes are labelled as rulings in the log. What the dice showed is never rewritten.",
    },
  ],
};
