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
  tableRows: 1_000,
  undoDepth: 250,
  timeLimitSeconds: 30 * 86_400,
} as const;
