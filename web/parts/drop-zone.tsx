import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Destination } from '../../shared/api/client/upload.ts';
import { sharedValue } from '../state/shared-value.ts';
import { dropMessages, isSameDestination, send, type UploadMessage, uploadMessages } from '../state/uploads.ts';
import { Button } from './controls.tsx';
import { Icon } from './icon.tsx';
import { Notice } from './layout.tsx';

type OnFiles = (files: File[]) => unknown;

/** The whole window takes a drop. It goes to the last of these: the page's own zone, or else the app's fallback. */
const takers: { current: OnFiles }[] = [];
const dragging = sharedValue(false);

function onDrag(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  dragging.set(event.type === 'dragover');
  if (event.type === 'drop') takers.at(-1)?.current([...event.dataTransfer.files]);
}
for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag);

export function useDrops(onFiles: OnFiles, isFallback = false): void {
  const taker = useRef(onFiles);
  taker.current = onFiles;
  useEffect(() => {
    takers.splice(isFallback ? 0 : takers.length, 0, taker);
    return () => void takers.splice(takers.indexOf(taker), 1);
  }, []);
}

interface ZoneProps {
  title: string;
  about: string;
}

/** Takes files by dropping, or through the file dialog. */
export function DropZone({ title, about, onFiles }: ZoneProps & { onFiles: OnFiles }): JSX.Element {
  useDrops(onFiles);
  function onChosen(input: HTMLInputElement): void {
    onFiles([...(input.files ?? [])]);
    // Otherwise choosing the same file again would be no change.
    input.value = '';
  }
  return (
    <label class={`drop-zone ${dragging.use() ? 'over' : ''}`}>
      <Icon name="upload" />
      <strong>{title}</strong>
      <span class="muted small">{about}</span>
      <input class="unseen" type="file" multiple onChange={(event) => onChosen(event.currentTarget)} />
    </label>
  );
}

interface UploaderProps extends ZoneProps {
  to: Destination;
  /** What has been said of earlier uploads goes when this changes. */
  state: unknown;
  /** Not called once the page has been left. */
  onSent?(): void;
}

export function Uploader({ to, state, onSent, ...words }: UploaderProps): JSX.Element {
  const isShown = useRef(true);
  useEffect(
    () => (): void => {
      isShown.current = false;
    },
    [],
  );
  useEffect(
    () => (): void => dropMessages((message) => message.tone !== 'busy' && isSameDestination(message.to, to)),
    [JSON.stringify(state)],
  );
  return <DropZone {...words} onFiles={(files) => send({ ...to }, files, () => isShown.current && onSent?.())} />;
}

function Message({ message }: { message: UploadMessage }): JSX.Element {
  const { tone, text, offer } = message;
  return (
    <Notice tone={tone}>
      <p>{text}</p>
      {tone !== 'busy' && (
        <div class="row end">
          <Button onClick={() => dropMessages((other) => other === message)}>{offer ? 'Cancel' : 'Close'}</Button>
          {offer && <Button onClick={offer.send}>{offer.words}</Button>}
        </div>
      )}
    </Notice>
  );
}

/** Floats over every page, since an upload outlasts its own. */
export function UploadMessages(): JSX.Element {
  return (
    <section class="toasts" aria-label="Uploads">
      {uploadMessages.use().map((message) => (
        <Message message={message} />
      ))}
    </section>
  );
}
