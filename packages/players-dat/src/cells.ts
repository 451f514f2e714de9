export const DELIMITERS = ['|', '\t', ';', ','] as const;
export type Delimiter = (typeof DELIMITERS)[number];

const QUOTED = /[ \u00a0]*"(?:[^"]|"")*"[ \u00a0]*/y;

/**
 * Cuts a line into cells that keep their spaces and quotes, so that joining them gives the line back; CSV parsers
 * return only values. A quote that doesn't wrap a whole cell is an ordinary character, as in the old programs.
 */
export function splitCells(text: string, delimiter: Delimiter): string[] {
  if (!text.includes('"')) return text.split(delimiter);
  const cells: string[] = [];
  for (let start = 0; start <= text.length;) {
    QUOTED.lastIndex = start;
    const wrapped = QUOTED.test(text) && (text[QUOTED.lastIndex] ?? delimiter) === delimiter;
    const next = wrapped ? QUOTED.lastIndex : text.indexOf(delimiter, start);
    const end = next === -1 ? text.length : next;
    cells.push(text.slice(start, end));
    start = end + 1;
  }
  return cells;
}

function isQuoted(trimmed: string): boolean {
  return trimmed.startsWith('"') && /^"(?:[^"]|"")*"$/.test(trimmed);
}

export function hasOpenQuote(cell: string): boolean {
  return cell.trimStart().startsWith('"') && !isQuoted(cell.trim());
}

export function cellValue(cell: string): string {
  const trimmed = cell.trim();
  return isQuoted(trimmed) ? trimmed.slice(1, -1).replaceAll('""', '"').trim() : trimmed;
}

/** Writes a value with the spacing and quoting of the `model` cell. */
export function cellLike(model: string, value: string, delimiter: Delimiter): string {
  const old = model.trim();
  const before =
    old === '' ? model.slice(0, Math.ceil(model.length / 2)) : model.slice(0, model.indexOf(old));
  const after = model.slice(before.length + old.length);
  // The old programs know no quoting, so between bars only what would be misread here gets it.
  const needsQuotes = (text: string) =>
    text.includes(delimiter) || /^("|# )/.test(text) || (delimiter !== '|' && text.includes('"'));
  const alwaysQuoted = isQuoted(old) && !needsQuotes(cellValue(old));
  if (!alwaysQuoted && !needsQuotes(value)) return before + value + after;
  const spaces = (padding: string) => padding.replace(/[^ \u00a0]/g, '');
  return `${spaces(before)}"${value.replaceAll('"', '""')}"${spaces(after)}`;
}
