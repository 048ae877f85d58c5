import type { Book, Chapter } from "@/client/kit/rule-tables/book";

const stalker: Chapter = {
  title: "Your stalker",
  rules: [
    {
      id: "attributes",
      title: "The six attributes",
      game: "Strength is for hauling and hitting. Agility gets you out of the way, over the fence, into a pocket or at a weak spot. Endurance keeps you going when it hurts. Intellect makes sense of machines, anomalies and artefacts. Wisdom holds your mind together, under stress or under attack, and lets you think things through. Charisma wins people over, and decides whom a monster fancies.",
      house:
        "Each of those uses is a kind of check with a name of its own, so the GM can ask for it and a perk can help with it. You carry {characters_kilosPerStrength} kg for each point of Strength. Past that your sheet shows a warning, and the rest is up to the GM.",
    },
    {
      id: "modifier",
      title: "Scores and modifiers",
      game: "Your sheet shows each attribute as two numbers, such as 14 [+2]. The first is the score. The one in brackets is the modifier, and that is what you add to a die.",
      house:
        "A score of 10 or 11 gives nothing; every two points above add 1, and every two below take 1 away. Scores lie between 0 and 25. To make a stalker, hand out {characters_startingScores} as you like, and send the sheet to the GM for approval.",
      example: "15 gives +2, 12 gives +1, and 8 or 9 gives −1.",
    },
    {
      id: "perks",
      title: "Perks",
      game: "A perk makes you better at one kind of check. Some add to the roll, as Charming does when you persuade. Others bring the target down, as Seasoned stalker does when you identify.",
      house:
        "A new stalker picks up to {characters_startingPerks}, and the GM can invent and award more. All the bonuses that fit a roll count together. Of several targets, you roll against the lowest.",
    },
  ],
};

const checks: Chapter = {
  title: "Out in the Zone",
  rules: [
    {
      id: "check",
      title: "Checks",
      game: "When the GM calls for a check, throw one twenty-sided die, the d20, and add the modifier of the attribute that they name.",
      house:
        "You succeed if the total is as high as the target, or higher. Unless the GM picks another, the target is {checks_usualTarget}.",
      example:
        "With Agility 14 [+2], a die of 8 makes 10: just enough. Thirteen faces out of twenty will do, a 65% chance.",
    },
    {
      id: "critical",
      title: "Criticals",
      game: "A 19 or a 20 is a stroke of brilliance, and a 1 or less is a disaster. What either one brings is for the GM to say.",
      house:
        "What counts is {checks_criticalsFrom, select, total {the total, modifiers included} other {the number on the die, before modifiers}}. The log colours a critical and leaves it there: it never turns a failure into a success, or the reverse, by itself.",
    },
    {
      id: "free-order",
      title: "Who goes first outside a fight",
      game: "Nobody waits for a turn while exploring. If two of you reach for the same thing, the earlier post gets it.",
      house: "Earlier means that it reached the server first. Editing a post does not move it.",
    },
    {
      id: "special-actions",
      title: "Healing and repair",
      game: "Walking, talking and looking about need no dice. You roll for skilled work: identifying something, treating a wound, or fixing gear. Identifying and fixing are matters of Intellect.",
      house:
        "Treating a wound is Intellect too. After a success the GM confirms the result, which is usually a wound one step lighter or a thing that works again. In the middle of a fight, any of the three takes your action.",
    },
    {
      id: "identify",
      title: "Anomalies and artefacts",
      game: "An Intellect check tells you what an anomaly is, or what an artefact does.",
      house:
        "The target is {checks_identifyTarget}. Until then you only see how the thing looks. If you succeed, you alone read its properties, and can tell everyone, one companion or nobody. If you fail, a second try needs the GM’s leave. An artefact can be picked up and passed on whether or not you understand it.",
      example:
        "Intellect 14 [+2] and a die of 15 make 17. That falls short of 20, but is enough for a Seasoned stalker.",
    },
    {
      id: "luck-roll",
      title: "Luck",
      game: "Some things are nobody’s skill, such as where a bite lands. For those the GM asks for a bare die with nothing added, now and then a d100.",
      house: "The higher, the luckier. Luck has no criticals.",
    },
  ],
};

const opening: Chapter = {
  title: "A fight begins",
  rules: [
    {
      id: "spot-ambush",
      title: "Spotting an ambush",
      game: "Whoever is walking into a trap, stalker or enemy, may notice it with d20 + Intellect.",
      house:
        "Everyone on that side rolls against {checks_spotTarget}. A single success alerts them all: the ambushers are seen, and initiative is rolled as usual.",
    },
    {
      id: "surprise",
      title: "Surprise",
      game: "If an ambush works, its victims have −20 to initiative, which is so hopeless that they skip the roll.",
      house: "They act after everyone else, in every round of the fight.",
    },
    {
      id: "initiative",
      title: "Initiative",
      game: "If the sides see each other at about the same moment, each throws a d20 and adds its modifiers. The better total opens the fight.",
      house:
        "{fights_initiative, select, character {Every fighter rolls with their own Agility, and they act from the highest down.} other {A side rolls once, with the Agility of its quickest member. On its turn its members act in whatever order they like.}} A tie is rolled again.",
    },
    {
      id: "prey",
      title: "Prey",
      game: "People and clever mutants pick their own victims. A mindless beast does not: each of you rolls d20 + Charisma, and it goes for the worst result.",
      house: "A tie is rolled again. Once the prey is down, the beast turns to the next worst.",
    },
  ],
};

const fighting: Chapter = {
  title: "Fighting",
  rules: [
    {
      id: "turn",
      title: "Your turn: two tokens",
      game: "Each round you have one attack and one action. The action lets you draw a weapon, get up or drop flat, or else it pays for a dodge or a block. A glance or a shout costs nothing.",
      house:
        "Reloading and changing position take the action too. The attack covers all the strikes or shots that your weapon allows. You hold the action from the first moment of the fight, and get it back as each round starts. Spend it, and you are wide open until then. Once both are spent, your turn is over.",
      example:
        "You draw a pistol and fire twice. Both tokens are gone, so a dog that leaps at you later in the round meets no dodge.",
    },
    {
      id: "allowance",
      title: "What a weapon allows",
      game: "A weapon’s class sets how many strikes or shots fit into one attack. Within that range the choice is yours.",
    },
    {
      id: "shot",
      title: "Shooting",
      game: "Every shot has its own d20, with your Agility modifier added.",
      house: "The second of two single shots is as good as the first.",
    },
    {
      id: "burst",
      title: "Bursts",
      game: "A burst throws as many dice as it has rounds. The weapon climbs, so each die after the first is at −1.",
      house:
        "{fights_burstPenalty, select, flat {The penalty does not build up: every die after the first has the same −1.} other {The penalty builds up: the second die has −1, the third −2, and so on.}}",
      example:
        "Agility +2, four rounds, dice of 12, 9, 19 and 1: the totals are 14, 10, 19 and 0. Against a dodge of 11, two bullets hit.",
    },
    {
      id: "melee",
      title: "Hand to hand",
      game: "Every strike has its own d20, with your Strength modifier added. Unarmed, you can also try a special attack, such as a throw, once a round.",
      house:
        "The special attack is your whole attack for the round, with no ordinary strikes beside it.",
    },
    {
      id: "defence",
      title: "Dodging and blocking",
      game: "You dodge with d20 + Agility. Against a strike, but not a bullet, you may block with d20 + Strength instead.",
      house:
        "You roll once, and that total stands against every die of the attack. A die hits if it equals or beats both your total and {fights_lowestHit}; with no defence, {fights_lowestHit} is all it needs. You see the attack’s totals first, and are not asked if none could hit. A standing order on your sheet can answer while you are away.",
    },
    {
      id: "ammunition",
      title: "Ammunition",
      game: "When you fire, you say how many rounds it takes.",
      house:
        "The sheet counts them off. You may fire a burst shorter than the weapon’s minimum only if those are its last rounds. A new weapon comes loaded, with {characters_spareMagazines, plural, =0 {no spare rounds} one {rounds for # more magazine} other {rounds for # more magazines}}.",
    },
    {
      id: "grenade",
      title: "Grenades",
      game: "A grenade uses up your attack for the turn.",
      house:
        "Roll d20 + Agility. The GM says how high it had to be and who is caught in the blast, friends included.",
    },
  ],
};

const aftermath: Chapter = {
  title: "Wounds and the GM",
  rules: [
    {
      id: "injury",
      title: "The injury die",
      game: "To see how bad a hit is, the GM can throw a d10. Low numbers are scratches, and the top one is a mortal wound.",
      house:
        "{wounds_rollEveryHit, select, true {It is thrown for every hit at once.} other {The GM is offered one die for each hit.}} Wounds are listed on your sheet, and take nothing off your rolls unless the GM says so. A mortal wound leaves you dying, unable to act, until the GM rules or the wound is eased.",
    },
    {
      id: "stun",
      title: "Staying on your feet",
      game: "When something hits you hard, d20 + Endurance decides if you keep your footing.",
      house:
        "You need {checks_stunTarget}. With less you are on the ground, and getting up takes an action.",
    },
    {
      id: "narration",
      title: "Telling it",
      game: "You write your own stalker, and leave the enemies to the GM. There are two exceptions: you may describe a kill, and what a good roll did to its victim.",
      house:
        "So roll first, then add the words to the same post. Whatever you write, an enemy’s sheet changes only by the GM’s hand.",
    },
    {
      id: "things",
      title: "Things and money",
      house:
        "The game has no economy, so all of this is optional. You can give things and money to anyone in your scene, drop them, or leave them in a stash. In a fight each handing over or taking costs your action. A trader sells at list price and buys for a share of it, and never in a fight. All unidentified artefacts fetch the same price.",
    },
    {
      id: "gm-ruling",
      title: "The GM’s word",
      game: "These rules are a sketch, and the GM outranks all of them.",
      house:
        "Circumstances can add to a roll or take from it. A changed outcome, wound or sheet appears in the log as a ruling, and the dice stay as they fell.",
    },
  ],
};

export const book: Book = {
  opening: [
    "You are a stalker in the Zone, a fenced-off land of mutants, deadly anomalies and artefacts worth dying for. You write what you do, the GM writes what comes of it, and dice settle whatever is in doubt.",
    "Nearly every roll is one twenty-sided die plus a small number from your sheet. You need not remember any of what follows: your screen offers what you can do, with its chance, and does the sums.",
  ],
  chapters: [stalker, checks, opening, fighting, aftermath],
};
