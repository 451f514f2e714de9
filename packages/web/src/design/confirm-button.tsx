import { type ComponentProps, useState } from 'react';
import { Dialog } from './dialog.js';
import { Form } from './form.js';

interface Props extends ComponentProps<'button'> {
  question: string;
  consequence: string;
  /** The words on the button that goes ahead. */
  action: string;
  onConfirm: () => Promise<unknown>;
}

/** A button for something that cannot be undone. It asks first. */
export function ConfirmButton({ question, consequence, action, onConfirm, ...button }: Props) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button type="button" aria-haspopup="dialog" {...button} onClick={() => setAsking(true)} />
      <Dialog open={isAsking} title={question} onClose={() => setAsking(false)}>
        <Form action={action} onSubmit={() => onConfirm().then(() => setAsking(false))}>
          <p className="soft">{consequence}</p>
        </Form>
      </Dialog>
    </>
  );
}
