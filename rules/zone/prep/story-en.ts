export const ENGLISH = {
  start: {
    path: "Start here",
    text: `One evening for up to four stalkers. These pages are ordinary notes: quotations, links and rolls turn into buttons by themselves. Edit any page to see how it is written.

> [!secret] The truth
> A guide called Wick hid an artefact at the farm, and stayed too long beside it. It draws every mutant for miles, unless it is kept under water. The client has sold this job twice, and will pay whoever comes back.

## The evening

- [ ] Invite the players. Each takes one of the stalkers on the map.
- [ ] Press **More → Start the evening**.
- [ ] Show them [[The job]].
- [ ] Open [[The road]], read it out, and ask for the clues' rolls.
- [ ] Split the party: some go to [[The pond]], the rest to [[The farmyard]].
- [ ] Bring everyone to [[The cowshed]] by dusk.

A clue goes only to the stalkers who pass its roll. They find it on their **Case** tab, and choose whom to tell. Your own **Case** page shows who knows what. If the story stalls, just give a clue.

Afterwards, press **More → End the evening** for a recap. For a game of your own, bring your notes to **Prep** as a folder.
`,
  },
  road: {
    path: "Places/The road",
    text: `> Past the second checkpoint the birds stop. A red car stands across the road with its doors open. Ahead are the roofs of a farm, and off to the right a thread of smoke rises from a pond.

Two anomalies flank the road, hidden. Reveal one when somebody throws a bolt or walks too near.

## What can be found

- Intellect 10 → **A trail of bolts.** Somebody marked a safe way to [[The farmyard|the farmyard]], and never came back to collect them.
- Wisdom 10 → **Hounds' tracks.** They come from every side, and all run straight to [[The cowshed|the cowshed]].
- Spotting an ambush 13 → **The car's engine is warm.** Four men in town boots went down to [[The pond|the pond]] an hour ago.

The glovebox holds 2d6 pistol rounds.

> [!tip] Split the party
> There is daylight for only one stop each. Press **New scene**, tick those who go to [[The pond]], and open that page in the new scene. Each group now sees only its own log.
`,
  },
  pond: {
    path: "Places/The pond",
    text: `> An old woman sits on an upturned boat, fishing in water where nothing lives. A dozen strings run from her stool into the pond. At the end of one, something glows.

[[Aunt Reed]] talks to whoever buys something, or sits quietly for long enough.

| Clue | Roll | Leads to |
| --- | --- | --- |
| **Water hides an artefact.** Nothing can smell one in a full bucket. | Wisdom 10 | [[The cowshed]] |
| **The job was sold twice.** A man called Ledger showed her the very same note. | Persuasion 11 | [[The road]] |
| **Wick stopped coming for water.** On his last visit he did not know his own name. | Charisma 10 | [[The farmyard]] |

> [!tip] Telling
> Those at the farm know none of this. When the party meets, each player tells what they choose, from the Case tab.
`,
  },
  yard: {
    path: "Places/The farmyard",
    text: `> The gate hangs by one hinge. A man in a guide's jacket stands in the yard with his back to you, winding the handle of a well that has no rope.

That is [[Wick]]. Any noise at the gate starts [[The pack]].

- Healing 10 → **He is past help.** There is no wound on him; he has been emptied from within.
- Theft 11 → **His notebook.** It has a sketch of the third stall in [[The cowshed|the cowshed]].
- Spotting an ambush 12 → **Something is in the house.** It moves only when you do.

Whoever gets the notebook, by any means, sees [[The last page]]. The thing in the house is a [[Creeper]].

> [!tip] Loot
> If Wick falls, press **Loot** in your bar. Aunt Reed will buy what he carried.
`,
  },
  shed: {
    path: "Places/The cowshed",
    text: `Close the other scene, so that everyone is here, and let them compare notes.

> It is as warm as a kitchen in here. The straw has been trodden into rings, all round the third stall. Under the trough, something glows red, and you would very much like to sit down next to it.

Reveal the artefact. Whoever picks it up needs Guarding the mind 11 to be willing to leave.

- Reflection 12 → **The warmth is bait.** It wants to be kept close, and it calls to anything that is hungry.

Outside, [[Ledger]] is waiting with an offer. If the party will not talk, start [[Uninvited partners]].

## How it can end

- **A bucket.** Carried under water, it gets home quietly.
- **A sale.** Ledger pays half, and pockets it dry. The hounds follow him.
- **A run.** Carried dry, it brings 1d6 more hounds before the checkpoint.

> At the checkpoint the birds are singing again. Behind you, very faintly, a well handle begins to turn.
`,
  },
  wick: {
    path: "People/Wick",
    text: `The guide, now a husk. His notebook is still in his pocket. He attacks only those who go towards the cowshed.
`,
  },
  reed: {
    path: "People/Aunt Reed",
    text: `She has outlived three cordons, and calls everyone "nephew". She never says what is on her strings.

| Item | Price |
| --- | --- |
| Bucket with a lid | 150 |
| Bag of bolts | 50 |
| Bandage | 200 |
`,
  },
  creeper: {
    path: "People/Creeper",
    text: `It has been lying in the house since the artefact came. It goes for whoever is left alone.
`,
  },
  ledger: {
    path: "People/Ledger",
    text: `Leads the bandits. Would sooner buy the artefact than fight for it, and takes it badly that the job was sold twice.
`,
  },
  job: {
    path: "Handouts/The job",
    text: `The farm past the second checkpoint. My man hid the goods there, and has stopped answering his radio.

Half now, half when it is on my counter. **Stay on the road.**

%%Players never see a comment like this one. The note is a carbon copy.%%
`,
  },
  notebook: {
    path: "Handouts/The last page",
    text: `Day 2. Put it under the trough. Slept next to it, for the warmth.

Day 3. Dogs all round the fence. Meant to leave in the morning.

Day 4. *No hurry.*
`,
  },
  pack: {
    path: "Encounters/The pack",
    text: `They hunt by ear. A thrown bolt draws them off for a round.
`,
  },
  partners: {
    path: "Encounters/Uninvited partners",
    text: `They want the artefact, not a war, and run when two of them are down.
`,
  },
};

export type PageName = keyof typeof ENGLISH;
