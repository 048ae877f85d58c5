import type { Chapter } from "@/client/kit/rule-tables/book";

export const hazards: Chapter = {
  title: "Time and hazards",
  rules: [
    {
      id: "clock",
      title: "The clock",
      house:
        "Game time stands still unless rounds are being played or the GM moves it on. Whatever was due in the skipped time then happens once, earliest first: healing, hunger, a dying character’s rolls. The GM sees the list in advance, and can pause for each roll or have them all made at a stroke. Rolls made that way get no luck, a sleepy character who fails dozes off, and nobody dies until the GM agrees. You need not think about breathing, eating, drinking or sleeping until the GM says that you are short of something.",
    },
    {
      id: "fire",
      title: "Fire",
      game: "Flames hurt you again every round, by an amount that depends on what is burning, from a candle to a furnace.",
      house:
        "The table’s numbers are dice of damage. You keep burning until the GM says that it is out.",
    },
    {
      id: "acid",
      title: "Acid",
      game: "Acid burns like a flame, but is spent after two or three rounds. The ectoplasmic kind is twice as fierce.",
    },
    {
      id: "suffocation",
      title: "Without air",
      game: "You can hold out half a minute for each point of Endurance. After that, every minute calls for an Endurance roll against 15, and the first failure kills.",
      house: "The death is not final until the GM agrees to it.",
    },
    {
      id: "jump",
      title: "Jumping",
      game: "Roll Athletics. Each metre of a long jump adds 5 to the difficulty, or 4 with a run-up. Each metre of height adds 20, or 15 with a run-up.",
      house: "A fraction makes the difficulty the next whole number.",
    },
    {
      id: "fall",
      title: "Falling",
      game: "A fall hurts by its height: every {time_metresPerFallDie} m is a die of damage.",
      house: "Metres left over add nothing.",
    },
    {
      id: "sleep",
      title: "Without sleep",
      game: "Each point of Endurance keeps you going for ten hours. From then on you roll Endurance hourly; the difficulty is your hours awake divided by your Endurance, fractions dropped. When you fail, either lie down or push on with one die fewer in everything. Those lost dice pile up until you sleep.",
      house:
        "They come on top of the penalty for wounds. A night of eight hours brings them all back. Hours asleep or unconscious are not counted, and a blow, a burn or lack of air wakes a sleeper.",
    },
    {
      id: "hunger-thirst",
      title: "Hunger and thirst",
      game: "For each point of Endurance you last a day with nothing to drink, or three with nothing to eat. Every day after that is an Endurance roll against 15, and failing it costs four scratches.",
      house: "Hunger and thirst are counted apart, so you can suffer both.",
    },
  ],
};
