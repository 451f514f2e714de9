export const DETAIL_FIELDS = ['name', 'email', 'birthdate', 'lastLogin'] as const;
export type DetailField = (typeof DETAIL_FIELDS)[number];
export type Field = 'login' | 'hash' | 'chips' | DetailField;

/**
 * One account as a players file shows it. Dates are ISO dates or ''. A detail is absent when the file has no
 * such column or the cell can't be read, which is not the same as an empty cell: it says nothing about the account.
 */
export interface PlayerRow extends Partial<Record<DetailField, string>> {
  login: string;
  /** 64 lower-case hex digits of SHA-256, or an argon2id PHC string. */
  hash: string;
  chips: number;
}

/** Something to tell the operator about a file. Lines count from 1. */
export interface Remark {
  line: number;
  message: string;
}

/** What a cell holds, or the end of a sentence that says why it can't be read. */
export type CellReading<T> = { value: T } | { fault: string };
