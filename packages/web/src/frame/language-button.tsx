import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { Dialog } from '../design/dialog.js';
import { Icon } from '../design/icon.js';
import { LanguageMenu } from '../language/language-menu.js';

/** A globe, which someone who can't read the page still knows. */
export function LanguageButton({
  className,
  isLabelled = false,
}: {
  className: string;
  isLabelled?: boolean;
}) {
  const [isOpen, setOpen] = useState(false);
  const label = t`Language`;
  return (
    <>
      <button className={className} aria-label={label} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="globe" /> {isLabelled && label}
      </button>
      <Dialog open={isOpen} title={label} onClose={() => setOpen(false)}>
        <LanguageMenu />
      </Dialog>
    </>
  );
}
