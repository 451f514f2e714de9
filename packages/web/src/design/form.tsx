import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import './form.css';
import { Icon } from './icon.js';
import { messageOf } from './toast.js';

/** Gives what was typed into the field of that name. */
export type Typed = (name: string) => string;

interface FormProps {
  /** The words on the button. */
  action: string;
  /** A rejection is shown above the button until the next edit, and what was typed is kept. */
  onSubmit: (typed: Typed, form: HTMLFormElement) => Promise<unknown>;
  children: ReactNode;
}

export function Form({ action, onSubmit, children }: FormProps) {
  const [pending, setPending] = useState(false);
  const [problem, setProblem] = useState('');

  async function submit(form: HTMLFormElement) {
    const data = new FormData(form);
    const typed: Typed = (name) => {
      const value = data.get(name);
      return typeof value === 'string' ? value : '';
    };
    setPending(true);
    setProblem('');
    await onSubmit(typed, form).catch((error: unknown) => setProblem(messageOf(error)));
    setPending(false);
  }

  return (
    <form
      className="form"
      onChange={() => setProblem('')}
      onSubmit={(event) => {
        event.preventDefault();
        if (!pending) void submit(event.currentTarget);
      }}
    >
      {children}
      <div className="form__end">
        {problem && (
          <p className="form__problem" role="alert">
            <Icon name="warning" /> {problem}
          </p>
        )}
        <button className="button button--primary" aria-disabled={pending}>
          {action}
        </button>
      </div>
    </form>
  );
}

export function Field({ label, hint, ...input }: { label: string; hint?: string } & ComponentProps<'input'>) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input id={id} aria-describedby={hint && `${id}-hint`} {...input} />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}
