import { DETAIL_FIELDS, type DetailField, type PlayerRow, sameDetail } from '@baize/players-dat';
import { MAX_CHIPS } from '@baize/rules';

/** What a row asks to have changed in an account. */
export interface RowChange {
  chipsDelta: number;
  hash?: string;
  details: Partial<Record<DetailField, string>>;
}

/**
 * Merges one row three ways: `base` is what was last written, `edited` what the file holds now, and `current` the
 * account. Only what the editor changed is taken. Chips are taken as a difference, so that hands played since
 * the last write still count. With the account itself as the base, the result makes it equal to the row.
 */
export function mergeRow(base: PlayerRow, edited: PlayerRow, current: PlayerRow): RowChange | undefined {
  const wanted = current.chips + edited.chips - base.chips;
  const ceiling = Math.max(MAX_CHIPS, current.chips);
  const change: RowChange = {
    chipsDelta: Math.min(Math.max(wanted, 0), ceiling) - current.chips,
    details: {},
  };
  if (edited.hash !== base.hash && edited.hash !== current.hash) change.hash = edited.hash;
  for (const field of DETAIL_FIELDS) {
    const value = edited[field];
    if (value === undefined || sameDetail(value, base[field] ?? '')) continue;
    if (field === 'lastLogin' && value < (current.lastLogin ?? '')) continue;
    if (!sameDetail(value, current[field] ?? '')) change.details[field] = value;
  }
  const changed =
    change.chipsDelta !== 0 || change.hash !== undefined || Object.keys(change.details).length > 0;
  return changed ? change : undefined;
}
