export const ENGLISH = {
  start: {
    path: "Start here",
    text: `One evening for up to four investigators. These pages are ordinary notes: quotations, links and rolls turn into buttons by themselves. Edit any page to see how it is written.

> [!secret] The truth
> The watchman's son Kostya drowned off this quay in spring. A sect promised to call him back, and got the keys for it. Tonight is the seventh and last night, and what is coming up only wears his coat.

## The evening

- [ ] Invite the players. Each takes one of the characters on the map.
- [ ] Press **More → Start the evening**.
- [ ] Show them [[An unsigned letter]].
- [ ] Open [[The yard]], read it out, and ask for the clues' rolls.
- [ ] Split the party: some go to [[The gauge post]], the rest to [[The store]].
- [ ] Bring everyone to [[The quay]] for midnight.

A clue goes only to the characters who pass its roll. They find it on their **Case** tab, and choose whom to tell. Your own **Case** page shows who knows what. If the story stalls, just give a clue.

Afterwards, press **More → End the evening** for a recap. For a game of your own, bring your notes to **Prep** as a folder.
`,
  },
  yard: {
    path: "Places/The yard",
    text: `> Ten at night. One lamp burns over the gate of Warehouse Nine, and the river knocks at the piles. It has not rained for a week, yet the asphalt is wet. Somewhere inside, people are singing on one note.

The [[Watchman]] is waiting by his hut. He denies writing anything.

## What can be found

- Observation 10 → **Bare footprints.** They lead from the water to [[The store|the store]], and none lead back.
- Investigation 10 → **The lock is whole.** Whoever is in [[The store|the store]] was given a key.
- Persuasion 15 → **He wrote the letter.** The woman at [[The gauge post|the gauge post]] told him that the river is behaving wrongly.

A [[Dog]] lies behind the crates. Getting past it takes Stealth 10.

> [!tip] Split the party
> There are two hours left, and two places to see. Press **New scene**, tick those who go to [[The gauge post]], and open that page in the new scene. Each group now sees only its own log.
`,
  },
  post: {
    path: "Places/The gauge post",
    text: `> A tin hut stands on stilts, a kilometre downstream. A pen scratches across a paper drum. The woman who watches it has poured a white line over her doorstep.

[[Nina Rudova]] opens the door if somebody steps over the line first.

| Clue | Roll | Leads to |
| --- | --- | --- |
| **The river runs backwards.** It does so every midnight, a minute longer each time. | Reasoning 10 | [[The quay]] |
| **The white line is salt.** Something wet came up to it on Tuesday, and went away. | Persuasion 10 | [[The quay]] |
| **Kostya was found.** The watchman's son lies in the next town's cemetery, with no name and no coat. | Investigation 15 | [[The yard]] |

She will spare 1d6 bags of salt: hand them over from **Things**, in the menu on her card.

> [!tip] Telling
> Those in the store know none of this. When the party meets, each player tells what they choose, from the Case tab.
`,
  },
  store: {
    path: "Places/The store",
    text: `> Seven candles stand round a chalk ring, and the floor inside it ripples. Three people kneel with their backs to you. Behind the office glass, a man is copying from a swollen book.

While nobody has noticed them:

- Esoterics 10 → **The ring is a door.** It has no name written in it, so anything may come up at [[The quay|the quay]].
- Observation 15 → **A fifth shadow.** Somebody with a pistol stands behind the shelves.
- Medicine 10 → **The singers are ill.** They cough like people who were pulled out of the water.

If anyone reaches for the book, move the party’s tokens inside and start [[The circle]].

The copyist runs for the side door with it: [[The courier gets away]]. If they catch him, show [[A page from the book]]. Either way, it is nearly midnight at [[The quay]].
`,
  },
  quay: {
    path: "Places/The quay",
    text: `Close the other scene, so that everyone is here, and let them compare notes.

> The river stops. Then a hand takes hold of the edge of the quay, and a young man's coat rises after it, streaming. The watchman takes off his cap and starts to walk towards it.

Bring in [[The Drowned Man]], and the [[Watchman]] if he was left behind.

- Medicine 10 → **It is not Kostya.** That body has been in the water for thirty years.

## How it can end

- **Salt.** Ringed with it until dawn, he comes apart. Closing the ring takes Agility 10.
- **The father.** If he says aloud that this is not his son, the river takes it back. It takes Persuasion 20, or no roll for one who knows where Kostya lies.
- **Guns.** They work, slowly.

> By morning the asphalt is dry. Far upstream, at the pumping station, somebody has begun to sing.
`,
  },
  watchman: {
    path: "People/Watchman",
    text: `Ashamed, and still hoping. He wrote the letter, and will not shoot first.

He gave the sect his keys in return for his son, and says so to anyone who speaks the name Kostya.
`,
  },
  nina: {
    path: "People/Nina Rudova",
    text: `A hydrologist who has not slept for six nights. She answers in figures, and trusts whoever asks to see her records.
`,
  },
  dog: {
    path: "People/Dog",
    text: `The watchman's. It barks at the living, and hides from whatever comes out of the river.
`,
  },
  drowned: {
    path: "People/The Drowned Man",
    text: `Walks towards whoever called him. Will not cross salt.
`,
  },
  letter: {
    path: "Handouts/An unsigned letter",
    text: `They come to Warehouse Nine every night and sing. In the morning the floor is wet, and I am told to mop it and ask nothing.

Tonight is the seventh night. **Come before midnight.**

%%Players never see a comment like this one. The paper is from the gatehouse logbook.%%
`,
  },
  book: {
    path: "Handouts/A page from the book",
    text: `What the water took, the water will return, if it is asked seven times. *It keeps what the one who asked disowns.*

In the margin, in pencil: Nine is done. Next, the pumping station.
`,
  },
  circle: {
    path: "Encounters/The circle",
    text: `The gunman waits until somebody reaches for the book. The singers give up when he falls.
`,
  },
  courier: {
    path: "Encounters/The courier gets away",
    text: `He values the book above the car, and his skin above the book.
`,
  },
};

export type PageName = keyof typeof ENGLISH;
