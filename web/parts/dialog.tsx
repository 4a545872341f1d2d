import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { sharedValue } from '../state/shared-value.ts';
import { Button, Input, submitting } from './controls.tsx';

interface DialogProps {
  title: string;
  kind: 'question' | 'drawer';
  onClose(): void;
  children: ComponentChildren;
}

/** Modal for as long as it is rendered. The browser keeps the focus inside it, and gives it back afterwards. */
export function Dialog({ title, kind, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement as HTMLElement];
    element?.showModal();
    return (): void => {
      element?.close();
      opener.focus({ preventScroll: true });
    };
  }, []);
  function onClick(event: MouseEvent): void {
    const isBeside = event.target === dialog.current && event.offsetX < 0;
    if (event.detail === 1 && isBeside) onClose();
    // The second half of a double click was aimed at the button that opened the question.
    if (event.detail > 1 && kind === 'question') {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  return (
    <dialog ref={dialog} class={kind} aria-label={title} tabIndex={-1} onCancel={onClose} onClickCapture={onClick}>
      {children}
    </dialog>
  );
}

interface Question {
  title: string;
  about: string;
  /** The words of the button that says yes. */
  action: string;
  /** For what cannot be undone: the name to type first. */
  typed?: string;
}

const asked = sharedValue<(Question & { answer(yes: boolean): void }) | undefined>(undefined);

export const confirmed = (question: Question): Promise<boolean> =>
  new Promise((answer) => {
    asked.get()?.answer(false);
    asked.set({ ...question, answer });
  });

function QuestionForm({
  title,
  about,
  action,
  typed,
  onAnswer,
}: Question & { onAnswer(yes: boolean): void }): JSX.Element {
  const [text, setText] = useState('');
  return (
    <Dialog title={title} kind="question" onClose={() => onAnswer(false)}>
      <form class="stack" onSubmit={submitting(() => onAnswer(true))}>
        <h2>{title}</h2>
        <p>{about}</p>
        {typed && <Input label={`Type ${typed} to confirm`} value={text} onChange={setText} />}
        <div class="row end">
          <Button onClick={() => onAnswer(false)}>Cancel</Button>
          <Button kind={typed ? 'danger' : 'primary'} inactive={!!typed && text.trim() !== typed}>
            {action}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

/** Shows what `confirmed` asks. */
export function Questions(): JSX.Element | null {
  const question = asked.use();
  if (!question) return null;
  function onAnswer(yes: boolean): void {
    asked.set(undefined);
    question?.answer(yes);
  }
  return <QuestionForm {...question} onAnswer={onAnswer} />;
}
