/** Stand-ins that load the real thing at the first call, so that a program with no encoder loads none of it. */
import type { Encoders } from './encoders.ts';

export const lazyEncoders = (load: () => Promise<Encoders>): Encoders => ({
  install: async (settings, onProgress) => (await load()).install(settings, onProgress),
  encode: async (id, texts, onProgress) => (await load()).encode(id, texts, onProgress),
});

export const LOCAL_ENCODERS = lazyEncoders(async () => (await import('./local-encoders.ts')).localEncoders());
