import type { Chapter } from "@/client/kit/rule-tables/book";

export const chases: Chapter = {
  title: "Chases",
  rules: [
    {
      id: "chase-order",
      title: "Order in a chase",
      game: "In a chase, initiative is rolled. All the drivers take their turns before any passenger does.",
      house:
        "You roll once, as the chase begins, with a die for each point of Reasoning and Agility. Everyone starts at 60 km/h unless the GM says otherwise. If several vehicles give chase, each has its own distance to close. A horse works like a car, with Riding for Driving.",
    },
    {
      id: "manoeuvre",
      title: "Manoeuvres",
      game: "Roll Driving, with dice added or lost for the vehicle’s handling and for the road. You also lose a die for every 20 km/h by which you exceed the vehicle’s average speed. Each manoeuvre has a difficulty and a safe speed; go faster, and the difficulty rises by one for every {chases_kmhPerPoint} km/h.",
      house:
        "Your Agility dice join in, as with any skill. What counts is your speed going into the manoeuvre. Driving slowly earns nothing extra, and part of a step is ignored.",
      example:
        "Agility 3 and Driving 3, in a small car on a wet road at 100 km/h: speeding up is 4 dice against 40.",
    },
    {
      id: "chase-speed",
      title: "Speed",
      game: "Keeping your pace takes no dice. No roll will take a vehicle past its top speed.",
      house: "Easing off by 20 km/h takes no dice either.",
    },
    {
      id: "chase-control",
      title: "Losing control",
      game: "Botch a manoeuvre, and you must roll Driving again just to stay on the road. The GM says how hard that is.",
      house:
        "Usually it is the manoeuvre’s basic difficulty. If you fail, you crash to a halt, and everyone aboard takes a die of damage for every 10 km/h.",
    },
    {
      id: "chase-answer",
      title: "The pursuer’s answer",
      game: "When the quarry pulls something off, the pursuer has three choices: do the same, give ground, or risk something wilder to gain on them.",
      house:
        "Wilder means any manoeuvre with a greater basic difficulty. If it works, you have kept up and are 20 km/h faster too. If you give ground or fail, a burst of speed simply leaves you at your old pace; any other manoeuvre slows you by 20 km/h, or to its safe speed if that is lower. Answering takes your turn if you have not had it yet, and costs nothing if you have. When there is nothing to answer, you drive as you please.",
    },
    {
      id: "chase-gap",
      title: "The gap",
      game: "Every km/h that the quarry has over the pursuer opens the gap by a metre each round. A faster pursuer closes it at the same rate.",
      house: "The gap moves when the last driver has acted.",
      example:
        "They are 50 m ahead at 90 km/h, and you are doing 70. A round later they are 70 m ahead.",
    },
    {
      id: "chase-end",
      title: "How a chase ends",
      game: "The GM sets a distance at which the quarry is out of sight and gone: say 200 m, for a chase that begins at 50.",
      house:
        "Close the gap entirely and you are side by side, and the GM decides if that ends it. That is also the one time that you can ram: your total becomes the difficulty of the other driver’s roll to keep control. If the gap has not moved for three rounds, the GM may throw in an obstacle that both must get past.",
    },
    {
      id: "chase-passengers",
      title: "Passengers",
      game: "Passengers can do what they like, shooting at the other driver or the tyres included, but a moving car makes everything harder.",
      house:
        "You lose a die, or two if your own car has manoeuvred this round, and you shoot across the gap. A tyre blows on more than 10 damage, and takes 2 from the car’s handling. A driver who loses a tyre or is wounded rolls against 15 to keep control.",
    },
  ],
};
