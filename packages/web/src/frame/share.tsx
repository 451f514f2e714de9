import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useMemo, useRef, useState } from 'react';
import { encode } from 'uqr';
import { currentRoom } from '../session/session.js';
import { Icon } from '../design/icon.js';
import { tablePath } from './paths.js';
import './share.css';

export const isLoopback = (url: string): boolean =>
  /^(.+\.)?localhost$|^127\.[\d.]+$|^\[::1]$/.test(new URL(url).hostname);

/** The address of `path` for someone else. A host at localhost must not send friends to their own machines. */
export function shareUrl(path: string): string {
  const publicUrl = currentRoom().state.info?.publicUrl;
  return new URL(path, publicUrl && isLoopback(location.href) ? publicUrl : location.origin).href;
}

export const inviteUrl = (tableId: string, invite?: string | null): string =>
  shareUrl(tablePath(tableId, invite));

export function QrCode({ text }: { text: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: 3, ecc: 'M' });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x},${y}h1v1h-1z` : '')));
    return { size, path: squares.join('') };
  }, [text]);
  return (
    <svg
      className="share__code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t`QR code of the link`}
    >
      <path d={path} shapeRendering="crispEdges" />
    </svg>
  );
}

async function copyFrom(input: HTMLInputElement): Promise<boolean> {
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // A plain-http address has no clipboard API, but the old command still works there.
    return document.execCommand('copy');
  }
}

/** A link to pass on: as a QR code for those in the room, and as text to copy for the rest. */
export function ShareLink({ url }: { url: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [note, setNote] = useState('');
  const copy = async () => {
    const copied = input.current && (await copyFrom(input.current));
    setNote(copied ? t`Link copied.` : t`The link is selected: copy it from there.`);
  };
  return (
    <div className="share">
      <QrCode text={url} />
      <div className="share__link">
        <input
          ref={input}
          className="field"
          dir="ltr"
          aria-label={t`Link`}
          value={url}
          readOnly
          onFocus={({ target }) => target.select()}
        />
        <button type="button" className="button button--primary" data-autofocus onClick={() => void copy()}>
          <Icon name="copy" /> <Trans>Copy</Trans>
        </button>
      </div>
      <p className="share__note" role="status">
        {note}
      </p>
      {isLoopback(url) && (
        <p className="share__note">
          <Trans>
            This link opens on this computer only. For phones on your Wi-Fi, start Baize with{' '}
            <code>--lan</code>.
          </Trans>
        </p>
      )}
    </div>
  );
}
