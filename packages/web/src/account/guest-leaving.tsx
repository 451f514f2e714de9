import type { Account } from '@baize/client';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link } from 'wouter';
import { Dialog } from '../design/dialog.js';
import { Name } from '../design/name.js';
import { leaveTab, logOut } from '../session/leaving.js';
import { useRoomState } from '../session/session.js';

interface Props {
  account: Account;
  onClose: () => void;
  onLeft?: () => void;
}

/** A guest has no password, so whether the browser remembers them decides who can have the account. */
export function GuestLeaving({ account: { displayName: name }, onClose, onLeft }: Props) {
  const mayKeep = useRoomState(({ info }) => info?.registration);
  const leave = (how: () => unknown) => () => {
    how();
    onLeft?.();
  };
  return (
    <Dialog open onClose={onClose} title={t`Leave this guest behind?`} className="log-in">
      <p className="soft">
        <Trans>
          <Name>{name}</Name> has no password. While this browser remembers you, anyone who uses it can carry
          on as you. Once it forgets you, nobody can get back to this account or its chips.
        </Trans>
      </p>
      {mayKeep && (
        <Link href="/account" className="button button--primary" onClick={onClose} data-autofocus>
          <Trans>Keep the account</Trans>
        </Link>
      )}
      <button className="button button--danger" onClick={leave(logOut)}>
        <Trans>Leave and forget me</Trans>
      </button>
      <button className="button" onClick={leave(leaveTab)}>
        <Trans>Leave, but remember me</Trans>
      </button>
    </Dialog>
  );
}
