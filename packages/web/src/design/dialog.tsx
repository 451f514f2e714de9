import { t } from '@lingui/core/macro';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import './dialog.css';
import { Icon } from './icon.js';
import { Toasts } from './toast.js';

interface Props {
  open: boolean;
  onClose: () => void;
  title: ReactNode;
  wide?: boolean;
  className?: string;
  children: ReactNode;
}

/** A modal: a sheet on a phone, a card on a desktop. Focus starts on the child with `data-autofocus`, if any. */
export function Dialog({ open, ...props }: Props) {
  return open ? <OpenDialog {...props} /> : null;
}

function OpenDialog({ onClose, title, wide, className = '', children }: Omit<Props, 'open'>) {
  const ref = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    (dialog?.querySelector<HTMLElement>('[data-autofocus]') ?? dialog)?.focus({ preventScroll: true });
    // Closing, rather than only removing it, is what hands the focus back.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className={`dialog ${wide ? 'dialog--wide' : ''} ${className}`}
      aria-labelledby={titleId}
      tabIndex={-1}
      onClose={({ target }) => target === ref.current && !ref.current.open && onClose()}
      // A drag that selects text and ends outside is not a click on the backdrop.
      onPointerDown={({ target }) => (pressedBackdrop.current = target === ref.current)}
      onClick={({ target }) => target === ref.current && pressedBackdrop.current && onClose()}
    >
      <div className="dialog__head">
        <h2 id={titleId}>{title}</h2>
        <button
          type="button"
          className="button button--quiet button--icon"
          aria-label={t`Close`}
          onClick={onClose}
        >
          <Icon name="close" />
        </button>
      </div>
      <div className="dialog__body">{children}</div>
      <Toasts inDialog />
    </dialog>
  );
}
