/** Uploads go on when their page is left, so what is said of them is kept here. */
import { type Destination, uploadFiles } from '../../shared/api/client/upload.ts';
import type { FacetrateError } from '../../shared/errors.ts';
import type { Tone } from '../parts/layout.tsx';
import { refreshAll } from './loading.ts';
import { client } from './session.ts';
import { sharedValue } from './shared-value.ts';

export interface UploadMessage {
  to: Destination;
  tone: Tone;
  text: string;
  /** A button that sends the files again, over those of the same name. */
  offer?: { words: string; send(): void };
}

export const uploadMessages = sharedValue<UploadMessage[]>([]);
let underWay = 0;

addEventListener('beforeunload', (event) => underWay > 0 && event.preventDefault());

export const dropMessages = (isOver: (message: UploadMessage) => boolean): void =>
  uploadMessages.set(uploadMessages.get().filter((message) => !isOver(message)));

export const isSameDestination = (a: Destination, b: Destination): boolean =>
  a.dataset === b.dataset && a.area === b.area;

/** It overwrites only when told to. `onSent` is called if any file was sent. */
export async function send(to: Destination, files: File[], onSent?: () => void): Promise<void> {
  if (files.length === 0) return;
  dropMessages((message) => message.tone !== 'busy' && isSameDestination(message.to, to));
  function say(tone: Tone, text: string, words?: string): void {
    const offer = words ? { words, send: () => void send({ ...to, overwrite: true }, files, onSent) } : undefined;
    uploadMessages.set([...uploadMessages.get().filter((message) => message.to !== to), { to, tone, text, offer }]);
  }

  underWay++;
  say('busy', 'Preparing the upload…');
  try {
    const named = files.map((content) => ({ name: content.name, content }));
    const sent = await uploadFiles(client, to, named, (name) => say('busy', `Uploading ${name} to ${to.dataset}…`));
    if (sent.length === 0) return say('plain', 'That is here already, unchanged.', 'Send it again');
    dropMessages((message) => message.to === to);
    onSent?.();
  } catch (error) {
    const { code, message } = error as FacetrateError;
    if (code === 'file-exists') say('warn', message, 'Overwrite');
    else say('bad', message);
  } finally {
    underWay--;
    refreshAll();
  }
}
