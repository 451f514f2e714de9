import './avatar.css';
import { Icon } from './icon.js';

/** Dark enough for ivory letters. */
const COLOURS = ['#7a3b3b', '#7d4f22', '#58611f', '#1f6468', '#2f5687', '#564a8c', '#7a3c6b', '#4c5a66'];

function initialsOf(name: string): string {
  const [first = '?', ...rest] = name.match(/[\p{L}\p{N}]/gu) ?? [];
  // Logins such as p1 and p2, or those of guests, differ only in their number.
  return first.toUpperCase() + (rest.join('').match(/\d$/)?.[0] ?? '');
}

/** Decoration: the name must stand beside it. Its size is `size` in pixels, else `--avatar-size`. */
export function Avatar({ name, bot = false, size }: { name: string; bot?: boolean; size?: number }) {
  const hash = [...name].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 9973, 0);
  const background = bot ? '#34443d' : COLOURS[hash % COLOURS.length];
  return (
    <span
      className="avatar"
      style={{ background, fontSize: size }}
      data-initials={bot ? undefined : initialsOf(name)}
      aria-hidden="true"
    >
      {bot && <Icon name="bot" size="0.62em" />}
    </span>
  );
}
