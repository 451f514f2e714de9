// Apart from the schemas, so that a page can use them without loading zod.
export const MAX_LENGTH = { login: 24, password: 256, name: 80, tableName: 40, chat: 280 } as const;
export const MIN_PASSWORD_LENGTH = 8;
/** How many lines of a contest's standings a socket is sent. */
export const STANDINGS_SHOWN = { default: 10, max: 50 } as const;
