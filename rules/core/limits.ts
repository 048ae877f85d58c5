export const LIMITS = {
  post: 20_000,
  name: 80,
  /** A label, a reason or a question: one line or so. */
  line: 300,
  seats: 50,
  accountsOfSeat: 50,
  knocks: 20,
  characters: 2_000,
  charactersOfSeat: 20,
  openScenes: 20,
  scenes: 5_000,
  clues: 2_000,
  /** The notes in the party's notebook, and the characters in one. */
  jottings: 1_000,
  jotting: 4_000,
  /** Lines in one character's pack. */
  items: 200,
  /** Lines in a stash, or on a price list. */
  stashItems: 500,
  stashes: 500,
  /** Pieces in one line. */
  count: 9_999,
  grams: 1_000_000,
  money: 1_000_000_000,
  moneyHistory: 100,
  tableRows: 1_000,
  undoDepth: 250,
  timeLimitSeconds: 30 * 86_400,
} as const;
