/** The fields that an edit replaces whole. */
export const PLAIN_FIELDS = [
  ...["luck", "confidence", "fatigue", "life", "awareness", "helpless"],
  ...["traits", "ownTraits", "rituals", "armour", "size"],
] as const;
