import type { Chapter } from "@/client/kit/rule-tables/book";

export const wounds: Chapter = {
  title: "Wounds",
  rules: [
    {
      id: "wound",
      title: "The pyramid",
      game: "Your health is a pyramid of circles: scratches along the bottom, then light wounds, heavy ones, and a mortal one on top. A damage roll fills a single circle, in the highest row whose number it beats. Merely matching the number does not count.",
      example: "A damage total of 15 is still a scratch, and 16 is a light wound.",
    },
    {
      id: "wound-overflow",
      title: "When a row is full",
      game: "With no empty circle in its row, a wound counts as the next kind up. That is how scratches add up to something serious.",
      house: "It climbs until it finds room. If even the top is taken, the character dies.",
    },
    {
      id: "wound-penalty",
      title: "The penalty for wounds",
      game: "Pain takes dice from all your rolls. Look only at your worst wound: the penalties of different rows do not add up.",
      house: "Your place in the round and your speed stay as they were.",
    },
    {
      id: "dying",
      title: "Dying",
      game: "While you are dying, you roll Endurance once a minute of game time. The difficulty is three for every filled circle, and each failure fills another with a scratch.",
      house:
        "It begins with a mortal wound, and the first roll comes a minute after. Your wound penalty counts against it. You can go on acting, if the GM allows.",
    },
    {
      id: "stabilise",
      title: "Saving a life",
      game: "Someone can halt the dying with First aid or Medicine. Their difficulty is the patient’s: three for every filled circle.",
      house:
        "Each helper can try once a minute, and in a fight only from within 2 m. As long as the mortal wound remains, any fresh injury sets it going again.",
    },
    {
      id: "healing",
      title: "Healing with time",
      game: "Left alone for a fortnight, a wound drops to the row below, and a scratch is gone.",
      house:
        "The fortnight is counted for each wound separately, and stands still while you are dying or starving. Lighter wounds move first, and one that finds no room below stays until there is some.",
    },
    {
      id: "treatment",
      title: "A doctor’s care",
      game: "A doctor who has looked after you for a week rolls Medicine, at three for every filled circle. If it works, all your wounds drop a row together and begin a fresh fortnight. If not, it is a month before anyone can try again.",
      house:
        "The month is 30 days, and changing doctors does not shorten it. After a success, another week earns another roll. It waits while the doctor is asleep or unconscious.",
    },
    {
      id: "burns",
      title: "Burns",
      game: "Fire and acid leave crosses in the pyramid instead of filled circles. They take twice as long to mend, regeneration does nothing for them, and magic or psychic healing finds them twice as difficult.",
      house:
        "A doctor has to succeed twice to move a burn one row. A burn pushed into a higher row is still a burn. Unnatural healing is applied by the GM.",
    },
    {
      id: "death",
      title: "Death",
      game: "Dying does not cost you your place at the table, and the chronicle remembers who you were. Make someone new or, this being the world that it is, come back as a zombie or a ghost.",
    },
  ],
};
