export const PAGE_LIMITS = {
  pages: 5_000,
  characters: 200_000,
  megabytes: 50,
  path: 500,
  attachments: 20_000,
  marks: 20_000,
} as const;
