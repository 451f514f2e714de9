import { useId } from 'react';
import { useAnswer } from '../session/use-answer.js';

interface Props {
  label: string;
  /** What stands for no class. */
  none: string;
  value: string | null;
  onChange: (name: string | null) => void;
}

/** For staff alone. A room without classes shows nothing. */
export function ClassChoice({ label, none, value, onChange }: Props) {
  const id = useId();
  const classes = useAnswer('GET /api/staff/classes', {}).data?.classes ?? [];
  if (classes.length === 0) return null;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value ?? ''} onChange={({ target }) => onChange(target.value || null)}>
        <option value="">{none}</option>
        {classes.map(({ name }) => (
          <option key={name} value={name} translate="no">
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
