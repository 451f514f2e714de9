// Why a program cannot play, in words that show what cannot be seen in its file or its output.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';

const MAX_SHOWN_LENGTH = 200;
/** Control characters, marks without width, and spaces other than the usual one. */
const INVISIBLE = /(?! )[\p{C}\p{Z}]/gu;

const ADVICE =
  'For each decision, print one line like {"move":"stake","amount":5}. Print anything else to standard error.';

export const visible = (text: string): string =>
  text.replace(INVISIBLE, (sign) => `\\u${sign.codePointAt(0)?.toString(16).padStart(4, '0')}`);

export const quoted = (line: string): string =>
  `"${visible(line.slice(0, MAX_SHOWN_LENGTH))}${line.length > MAX_SHOWN_LENGTH ? '...' : ''}"`;

export function problemWithLine(line: string, isAsked: boolean): string | null {
  if (/.\0.\0/s.test(line)) return 'It printed UTF-16. Have it print UTF-8.';
  if (!isAsked) return `It printed ${quoted(line)} without being asked. ${ADVICE}`;
  try {
    const answer: unknown = JSON.parse(line);
    const isMove = typeof answer === 'object' && answer !== null && 'move' in answer;
    return isMove ? null : `It printed ${quoted(line)}, which is not a move. ${ADVICE}`;
  } catch {
    return `It printed ${quoted(line)}, which is not JSON. ${ADVICE}`;
  }
}

/** What is wrong with the `#!` line of a script that is run by its path. The system would blame the script itself. */
export function problemWithScript(program: string): string | null {
  if (!program.includes('/') || !statSync(program, { throwIfNoEntry: false })?.isFile()) return null;
  const [first = ''] = readFileSync(program).subarray(0, MAX_SHOWN_LENGTH).toString().split('\n');
  if (first.startsWith('\ufeff#!'))
    return `${program} has a byte order mark before its #! line. Save it as UTF-8 without one.`;
  if (!first.startsWith('#!')) return null;
  if (first.endsWith('\r'))
    return `${program} has Windows line ends (CRLF), which spoil its #! line. Save it with LF line ends.`;
  const [interpreter = ''] = first.slice(2).trim().split(/\s/);
  return existsSync(interpreter)
    ? null
    : `${program} asks in its #! line for ${quoted(interpreter)}, which is not there.`;
}

export function problemWithStart(
  program: string,
  { code, errno = 0, message }: NodeJS.ErrnoException,
): string {
  const cause = getSystemErrorMap().get(errno)?.[1] ?? message;
  const advice = code === 'EACCES' ? ` Try: chmod +x ${program}` : '';
  return `${visible(program)} cannot be run: ${cause}.${advice}`;
}
