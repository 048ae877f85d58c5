import type { Chapter } from "@/client/kit/rule-tables/book";

export const supernatural: Chapter = {
  title: "The supernatural",
  rules: [
    {
      id: "ritual-learning",
      title: "Learning a ritual",
      game: "Pay 3 xp and roll Esoterics. Each ritual says how hard it is to learn.",
      house:
        "Failing does not get you the xp back. A new character pays the 3 and simply knows it.",
    },
    {
      id: "ritual-elements",
      title: "The steps of a ritual",
      game: "A ritual is a recipe, followed step by step, and some steps need a roll. It always carries some disharmony, the risk of a backlash. A step with a price can be left out or fumbled, and its price is then added to that risk. A step with no price is essential, and without it the backlash is sure to come.",
      house: "Missing an essential step also means that the ritual does not work.",
    },
    {
      id: "ritual-roll",
      title: "Casting",
      game: "At the end you roll Magic once, and read the total twice. If it is up to the ritual’s difficulty, you get what you wanted. If it is below the disharmony, you get the side effect. You may well get the two together.",
      example:
        "Difficulty 15, disharmony 10, and you skipped a step priced 8. A total of 16 works, but is under 18, so the side effect strikes too.",
    },
    {
      id: "ritual-preparation",
      title: "Preparing and helping",
      game: "You can do the slow work beforehand and leave a ritual ready, to be set off by a single action when you need it. Certain steps call for more than one mage.",
      house:
        "However many take part, the Magic roll belongs to the one who leads. In a fight a helper must be within 10 m.",
    },
    {
      id: "prayer",
      title: "Prayer",
      game: "If you are a believer, you can ask for anything that your faith would approve of. The GM may say no; otherwise the difficulty is 20 at the very least. Roll Confidence, twice over if you are blessed, with extra dice for holy ground or a fitting moment. You can do nothing else that round.",
      house: "Being blessed doubles only your Confidence, not the modifiers.",
    },
    {
      id: "psychic",
      title: "Psychic powers",
      game: "Say what you want your gift to do, hear the difficulty, and roll its skill. You can strain for more dice, at a point of Confidence each. Failing drains a point as well.",
      house:
        "These points are a reserve that is tracked separately, so your Confidence rolls do not suffer. Spend as many as you dare, but decide before the dice are thrown.",
    },
    {
      id: "psychic-exhaustion",
      title: "Burning out",
      game: "Lose your last point and you black out, until you have one again. A whole day of leaving the gift alone restores one.",
    },
    {
      id: "psychic-resistance",
      title: "Resisting",
      game: "A victim who shares your gift fights back with it. Anyone else has only Confidence to roll.",
    },
    {
      id: "psychic-uncontrolled",
      title: "An untamed gift",
      game: "A wild talent is stronger, by two dice whenever you use it. But in a tense moment the GM can have you roll Confidence, and if you fail, it lashes out at someone by chance, in whatever way the GM tells.",
    },
    {
      id: "telepathy",
      title: "Telepathy",
      game: "It takes two rolls: one to reach a mind, and one to do something there. A mind that is open to you has a plain difficulty. If you sneak in, someone who is awake rolls against you, and senses the intrusion.",
      house:
        "They cannot tell who it is. Entering an unconscious mind is difficulty 5. A link holds for the scene, taken as {telepathy_contactMinutes, plural, one {# minute} other {# minutes}} of game time.",
    },
  ],
};
