import type { Account } from '@baize/client';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { Link } from 'wouter';
import { Dialog } from '../design/dialog.js';
import { Icon } from '../design/icon.js';
import { Name } from '../design/name.js';
import { LanguageButton } from '../frame/language-button.js';
import { profilePath } from '../frame/paths.js';
import { leaveTab, logOut } from '../session/leaving.js';
import { askToEnter, useRoomState } from '../session/session.js';
import './account.css';
import { GuestLeaving } from './guest-leaving.js';
import { GuestNameForm } from './guest-name.js';
import { Refill } from './refill.js';

const ITEM = 'button button--quiet';

export function AccountMenu({ account, onClose: close }: { account: Account; onClose: () => void }) {
  const [shown, show] = useState<'menu' | 'name' | 'switch' | 'logOut'>('menu');
  const mayKeep = useRoomState(({ info }) => info?.registration);
  const askWhoIsNext = () => void askToEnter('logIn');
  const leave = (how: 'switch' | 'logOut') => {
    if (account.guest) return show(how);
    if (how === 'logOut') return void logOut();
    leaveTab();
    askWhoIsNext();
  };

  return (
    <>
      <Dialog
        open={shown === 'menu'}
        onClose={close}
        title={<Name>{account.displayName}</Name>}
        className="account-menu"
      >
        {account.staff && (
          <Link href="/staff" className={ITEM} onClick={close}>
            <Icon name="shield" /> <Trans>Staff console</Trans>
          </Link>
        )}
        {account.mayName && (
          <button className={ITEM} aria-haspopup="dialog" onClick={() => show('name')}>
            <Icon name="user" /> <Trans>Choose a name</Trans>
          </button>
        )}
        {account.guest && mayKeep && (
          <Link href="/account" className="button button--primary" onClick={close}>
            <Icon name="lock" /> <Trans>Keep this guest account</Trans>
          </Link>
        )}
        <Link href={profilePath(account.login)} className={ITEM} onClick={close}>
          <Icon name="user" /> <Trans>Profile and hands</Trans>
        </Link>
        <Link href="/account" className={ITEM} onClick={close}>
          <Icon name="settings" /> <Trans>Account settings</Trans>
        </Link>
        <LanguageButton className={ITEM} isLabelled />
        <Refill account={account} className={ITEM} onAsk={close} />
        <hr />
        <button className={ITEM} onClick={() => leave('switch')}>
          <Icon name="swap" /> <Trans>Switch account in this tab</Trans>
        </button>
        <button className={ITEM} onClick={() => leave('logOut')}>
          <Icon name="leave" /> <Trans>Log out</Trans>
        </button>
      </Dialog>

      <Dialog open={shown === 'name'} onClose={close} title={t`Choose a name`} className="log-in">
        <GuestNameForm onNamed={close} />
      </Dialog>

      {(shown === 'switch' || shown === 'logOut') && (
        <GuestLeaving
          account={account}
          onClose={close}
          onLeft={shown === 'switch' ? askWhoIsNext : undefined}
        />
      )}
    </>
  );
}
