// Apart from the schemas, so that a page can use them without loading zod.
export const MAX_LENGTH = {
  login: 24,
  password: 256,
  name: 80,
  tableName: 40,
  announcement: 200,
  chat: 280,
  className: 40,
} as const;
export const MIN_PASSWORD_LENGTH = 8;
/** The most that one class list may hold. */
export const CLASS_LIST_MAX = { names: 500, rows: 1000, columns: 1000, bytes: 512 * 1024 } as const;
/** How many lines a page of a board has. */
export const BOARD_PAGE = 25;
/** How many lines of a contest's standings a socket is sent. */
export const STANDINGS_SHOWN = { default: 10, max: 50 } as const;
