import type { ComponentChildren, JSX } from 'preact';

interface ButtonProps {
  kind?: 'primary' | 'quiet' | 'danger';
  /** For a screen reader, where the words alone do not say what it acts on. */
  label?: string;
  /** It keeps the focus, as a disabled button would not. */
  inactive?: boolean;
  /** Without this, it submits its form. */
  onClick?(): unknown;
  children: ComponentChildren;
}

export function Button({ kind, label, inactive, onClick, children }: ButtonProps): JSX.Element {
  function click(event: MouseEvent): void {
    if (inactive) event.preventDefault();
    else onClick?.();
  }
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class={`button ${kind ?? ''}`}
      aria-label={label}
      aria-disabled={inactive}
      onClick={click}
    >
      {children}
    </button>
  );
}

/** A form's `onSubmit`, which stays on the page. */
export const submitting =
  (action: () => unknown) =>
  (event: Event): void => {
    event.preventDefault();
    action();
  };

interface FieldProps {
  label: string;
  /** Shows the label to screen readers only. */
  bare?: boolean;
  value: string;
  onChange(value: string): void;
}

export type Option = [value: string, words: string];

export function Choice({ label, bare, value, options, onChange }: FieldProps & { options: Option[] }): JSX.Element {
  return (
    <label class="field">
      <span class={bare ? 'unseen' : undefined}>{label}</span>
      <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([option, words]) => (
          <option key={option} value={option}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

type InputProps = FieldProps & { type?: 'text' | 'search' | 'date'; placeholder?: string; list?: string };

export function Input({ label, bare, onChange, type = 'text', ...attributes }: InputProps): JSX.Element {
  return (
    <label class="field">
      <span class={bare ? 'unseen' : undefined}>{label}</span>
      <input type={type as 'text'} {...attributes} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

interface CheckProps {
  checked: boolean;
  /** The name of its group, if it is one of several options. */
  radio?: string;
  onChange(checked: boolean): void;
  children: ComponentChildren;
}

export function Check({ checked, radio, onChange, children }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input
        type={(radio ? 'radio' : 'checkbox') as 'radio'}
        name={radio}
        checked={checked}
        onChange={() => onChange(!checked)}
      />
      <span>{children}</span>
    </label>
  );
}

/** A few options, all in view. */
export function Tabs({ label, value, options, onChange }: FieldProps & { options: Option[] }): JSX.Element {
  return (
    <fieldset class="tabs" aria-label={label}>
      {options.map(([option, words]) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {words}
        </button>
      ))}
    </fieldset>
  );
}

/** Something chosen, which a click takes away. */
export function Chip({ words, onRemove }: { words: string; onRemove(): void }): JSX.Element {
  return (
    <button type="button" class="chip" aria-label={`Remove ${words}`} onClick={onRemove}>
      {words} <span aria-hidden="true">×</span>
    </button>
  );
}

export const toggled = <T,>(list: T[] = [], value: T): T[] =>
  list.includes(value) ? list.filter((other) => other !== value) : [...list, value];
