import { t } from '@lingui/core/macro';
import { Icon } from '../design/icon.js';
import { saveFile } from '../design/save-file.js';
import { useCommand } from '../design/use-command.js';

interface Props {
  /** The format's name. */
  label: string;
  file: string;
  text: () => string | Promise<string>;
}

export function DownloadButton({ label: format, file, text }: Props) {
  const press = useCommand();
  return (
    <button
      type="button"
      className="button button--small"
      aria-label={t`Download as ${format}`}
      {...press(async () => saveFile(file, 'application/octet-stream', await text()))}
    >
      <Icon name="download" /> {format}
    </button>
  );
}
