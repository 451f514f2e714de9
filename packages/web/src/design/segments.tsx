import { type ReactNode, useId } from 'react';
import './segments.css';

interface Props<Value> {
  legend: string;
  /** Whether the legend is shown, as well as read out. */
  titled?: boolean;
  options: readonly (readonly [Value, ReactNode])[];
  value: Value;
  onChange: (value: Value) => void;
  className?: string;
}

/** One choice of a few, side by side. Underneath they are radio buttons. */
export function Segments<Value>({ legend, titled, options, value, onChange, className = '' }: Props<Value>) {
  const name = useId();
  return (
    <fieldset className={`segments ${className}`}>
      <legend className={titled ? undefined : 'visually-hidden'}>{legend}</legend>
      <div className="segments__row">
        {options.map(([option, label]) => (
          <label key={String(option)}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
