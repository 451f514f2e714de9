import { type HandRecord, handText } from '@baize/rules';
import { Icon } from '../design/icon.js';

const KEEP_URL_MS = 60_000;

function save(name: string, type: string, content: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

/** `canTell` is false for a record that cannot be played, and so cannot be put into words. */
export function Downloads({ record, canTell }: { record: HandRecord; canTell: boolean }) {
  const name = `baize-${record.tableId}-hand-${record.handNumber}`;
  const button = (label: string, onClick: () => void) => (
    <button
      type="button"
      className="button button--small"
      aria-label={`Download as ${label}`}
      onClick={onClick}
    >
      <Icon name="download" /> {label}
    </button>
  );
  return (
    <div className="replay-downloads">
      {button('JSON', () => save(`${name}.json`, 'application/json', `${JSON.stringify(record, null, 2)}\n`))}
      {canTell && button('Text', () => save(`${name}.txt`, 'text/plain;charset=utf-8', handText(record)))}
    </div>
  );
}
