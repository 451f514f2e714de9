import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { Avatar } from '../design/avatar.js';
import { ChipCount } from '../design/chips.js';
import { Name } from '../design/name.js';
import { useAccount } from '../session/session.js';
import { AccountMenu } from './account-menu.js';
import './account.css';
import { useHeldChips } from './held-chips.js';

/** The top bar's name and live chips, which open the account's menu. */
export function AccountButton() {
  const account = useAccount();
  const [isOpen, setOpen] = useState(false);
  const held = useHeldChips(({ chips }) => chips);
  if (!account) return null;
  return (
    <>
      <button
        className={account.chips < 10_000 ? 'account-button' : 'account-button account-button--rich'}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <span className="visually-hidden">{t`Account:`} </span>
        <span className="account-button__login">
          <Name oneLine>{account.displayName}</Name>
        </span>{' '}
        <ChipCount key={account.id} value={held ?? account.chips} />
        <Avatar name={account.displayName} size={28} />
      </button>

      {isOpen && <AccountMenu account={account} onClose={() => setOpen(false)} />}
    </>
  );
}
