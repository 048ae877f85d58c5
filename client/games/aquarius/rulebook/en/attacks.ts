import type { Chapter } from "@/client/kit/rule-tables/book";

export const attacks: Chapter = {
  title: "Attacks",
  rules: [
    {
      id: "melee",
      title: "Hand to hand",
      game: "You strike with Boxing, Fencing or Close combat. Your opponent answers with Dodge, or blocks with any of the same three. If you get through, throw a damage die for each point of your Strength, and any that your weapon adds.",
      house:
        "Someone who does not defend is as easy to hit as a still target at point blank, and a sleeper or anyone else helpless is easier yet. Being hurt or tired weakens your blow, but being busy does not. A blow reaches 2 m, and armour is no help against it.",
    },
    {
      id: "martial-arts",
      title: "Martial arts",
      game: "A fighting style makes your bare hands either surer or harder, by one die for each level. You settle which with the GM when you learn it.",
    },
    {
      id: "shooting",
      title: "Shooting",
      game: "Roll Shooting. A target that dodges rolls Dodge against you; one that stays put has a fixed difficulty. A hit throws the weapon’s damage dice, minus those that the target’s cover soaks up.",
      house:
        "Armour soaks up dice on top of cover. Nobody blocks a bullet. Your own wounds and haste spoil your aim, but a bullet that lands hurts just as much.",
    },
    {
      id: "range",
      title: "Range",
      game: "Each gun lists five distances. Within the first you shoot freely; the following ones cost 1, 2, 4 and 8 dice.",
      house:
        "A target exactly at a listed distance counts as within it. Past the fifth, you cannot fire at all.",
      example: "An AK lists 50, 100, 200, 400 and 800 m, so at 80 m it loses one die.",
    },
    {
      id: "dodge-floor",
      title: "A bad dodge",
      game: "Dodging never makes you easier to hit. If you roll below the difficulty of a still target, the shooter has to reach that difficulty instead.",
    },
    {
      id: "point-blank",
      title: "Point blank",
      game: "With the muzzle almost touching, a shot does four more dice of damage, and a target that keeps still can hardly be missed.",
      house:
        "That means within a metre. The easiest difficulty is kept for the helpless. If the target is not dodging, it no longer matters how small it is or which part you aim at.",
    },
    {
      id: "aim",
      title: "Aimed shots and small targets",
      game: "Pick a part of the body, and you trade accuracy for harm: fewer dice to hit, more if you do.",
      house:
        "You cannot place a burst that finely. Something smaller than a person also costs dice to hit.",
    },
    {
      id: "burst",
      title: "Bursts",
      game: "An automatic weapon has two numbers, such as 4/3: the rounds that a burst uses, and the bullets that strike home. You roll to hit once, and then roll damage for each bullet, so each can leave a wound.",
      house: "The rounds are gone whether you hit or not.",
    },
    {
      id: "full-auto",
      title: "Full auto",
      game: "Holding the trigger down uses twice the rounds of a burst and lands one bullet more. It is two dice harder to hit with, and every bullet does two more dice of damage.",
      example:
        "An AK at 80 m: three dice fewer to hit, 8 rounds gone, and four damage rolls of 10 dice.",
    },
    {
      id: "two-pistols",
      title: "Two pistols",
      game: "With a matching pair you can fire both at the same target. Roll to hit once, a die short; if it lands, both bullets do damage.",
    },
    {
      id: "sniper",
      title: "Sniper rifles",
      game: "In a Sniper’s hands, such a rifle hits a coin or an eye as easily as a whole person. Without the trait it is a hindrance, and costs four dice to hit.",
    },
    {
      id: "ammunition",
      title: "Ammunition",
      game: "Every round fired comes out of the magazine.",
      house:
        "You cannot choose a way of firing that your magazine cannot pay for. Reloading takes an action and fills it{ammunition_reserve, select, true { from the rounds that you carry, as far as they go} other {; spare rounds are not counted}}.",
    },
    {
      id: "grenade",
      title: "Grenades",
      game: "Throw with Athletics; the difficulty is the number of metres. Everyone near the blast suffers a separate damage roll, smaller with distance and with cover.",
      house:
        "It does not spare your friends, and nobody dodges it. If there is no map, the GM says how far away everyone was.",
    },
    {
      id: "grenade-fuse",
      title: "Fuses",
      game: "A grenade either goes off as it lands, or lies there until the round is over.",
      house:
        "In the second case, what matters is where people are by then, so there may be time to run.",
    },
    {
      id: "grenade-scatter",
      title: "A bad throw",
      game: "However much your total fell short by, that is how many metres from the mark the grenade lands. Chance picks the direction.",
      house:
        "One die gives the direction: 1 is an overthrow, and each higher face turns a sixth of a circle clockwise.",
    },
  ],
};
