/** As pytorch.py, by the default encoder, on the cores that this process may use and with no cache of vectors. */
import { readFile } from 'node:fs/promises';
import { CacheFolder } from '../../shared/encoder/cache-folder.ts';
import { readEncoderFile } from '../../shared/encoder/encoder-file.ts';
import { localEncoders } from '../../shared/encoder/local-encoders.ts';
import { Session } from '../../shared/encoder/session.ts';
import { fileKey } from '../../shared/encoder/stored-encoders.ts';
import { sum } from '../../shared/learn/metrics.ts';
import { secondsOf } from '../timing.ts';

const texts: string[] = JSON.parse(await readFile(process.argv[2], 'utf8'));
const { hash } = await localEncoders().install({});
const session = await Session.open(readEncoderFile((await new CacheFolder().get(fileKey(hash))) as Uint8Array));
await session.encode(texts.slice(-32));
const seconds = await secondsOf(() => session.encode(texts));
console.log(JSON.stringify({ tokens: sum(texts.map((text) => session.tokenize(text).length)), seconds }));
