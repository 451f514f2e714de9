import { type HandRecord, handText } from '@baize/rules';
import { Icon } from '../design/icon.js';
import { saveFile } from '../design/save-file.js';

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
      {button('JSON', () =>
        saveFile(`${name}.json`, 'application/json', `${JSON.stringify(record, null, 2)}\n`),
      )}
      {canTell && button('Text', () => saveFile(`${name}.txt`, 'text/plain;charset=utf-8', handText(record)))}
    </div>
  );
}
