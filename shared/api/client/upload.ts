import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { FacetrateError } from '../../errors.ts';
import type { UploadRequest } from '../../flow/uploads.ts';
import { quoteAll } from '../../wording.ts';
import type { UploadReply } from '../routes/uploads.ts';
import { type Client, reach } from './client.ts';

export type Destination = Pick<UploadRequest, 'dataset' | 'area' | 'overwrite'>;

export interface UploadFile {
  name: string;
  content: Blob;
}

/** Web Crypto would need the whole file in memory. */
async function sha256Of(content: Blob): Promise<string> {
  const hash = sha256.create();
  const reader = content.stream().getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) hash.update(chunk.value);
  return bytesToHex(hash.digest());
}

function unlessTaken(error: FacetrateError): undefined {
  if (error.code !== 'file-exists') throw error;
}

/** Undefined if another file has the name. A file is hashed only if its name is taken. */
async function prepare(
  client: Client,
  to: Destination,
  { name, content }: UploadFile,
): Promise<UploadReply | undefined> {
  const request = { ...to, name, size: content.size };
  const reply = await client.prepareUpload(request).catch(unlessTaken);
  return reply ?? client.prepareUpload({ ...request, sha256: await sha256Of(content) }).catch(unlessTaken);
}

/** A config replaces the whole of the last one, which its author may never have seen. */
async function lossOfSettings(client: Client, dataset: string, { content }: UploadFile): Promise<string> {
  const { settings } = await client.getSettings(dataset);
  const next = await new Response(content).json().catch(() => undefined);
  const lost = Object.entries(settings).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(next?.[name]),
  );
  if (lost.length === 0) return '';
  const names = quoteAll(lost.map(([name]) => name));
  return ` Overwriting would undo what is set for ${names}. The console's Settings page can combine the two.`;
}

async function namesTaken(
  client: Client,
  { dataset, area }: Destination,
  files: UploadFile[],
): Promise<FacetrateError> {
  const listed = files
    .map(({ name }) => name)
    .sort()
    .join(' and another ');
  const mend = `Rename yours, or overwrite ${files.length > 1 ? 'them all' : 'it'}.`;
  const config = area === 'uploads' && files.find(({ name }) => name === 'facetrate.json');
  const loss = config ? await lossOfSettings(client, dataset, config) : '';
  return new FacetrateError('file-exists', `"${dataset}" has another ${listed} already. ${mend}${loss}`);
}

async function put({ url, headers }: NonNullable<UploadReply['upload']>, { name, content }: UploadFile): Promise<void> {
  const response = await reach(url, { method: 'PUT', headers, body: content });
  if (response.status === 412) {
    throw new FacetrateError('file-exists', `Another ${name} has just been uploaded. Rename yours, or overwrite it.`);
  }
  if (!response.ok) throw new FacetrateError('unreachable', `The bucket answered ${response.status} to ${name}.`);
}

/**
 * Returns the names of the files that were sent: the others were there already, with the same content. If any file
 * is refused, none is sent.
 */
export async function uploadFiles(
  client: Client,
  to: Destination,
  files: UploadFile[],
  onSending: (name: string) => void,
): Promise<string[]> {
  const twice = files.find(({ name }, index) => files.findIndex((other) => other.name === name) < index);
  if (twice) throw new FacetrateError('bad-name', `Two of the files are named ${twice.name}. Rename one.`);

  // The first file starts a run, so the smallest goes first: a config is then in place before the reviews.
  const prepared = [];
  const taken: string[] = [];
  for (const file of files.toSorted((a, b) => a.content.size - b.content.size)) {
    const reply = await prepare(client, to, file);
    if (!reply) taken.push(file.name);
    else if (reply.upload) prepared.push({ upload: reply.upload, file });
  }
  if (taken.length > 0)
    throw await namesTaken(
      client,
      to,
      files.filter(({ name }) => taken.includes(name)),
    );
  for (const { upload, file } of prepared) {
    onSending(file.name);
    await put(upload, file);
  }
  return prepared.map(({ file }) => file.name);
}
