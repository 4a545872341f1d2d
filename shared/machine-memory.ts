import { totalmem } from 'node:os';

/** In bytes: the machine's, or the container's if that is less. */
export const machineMemory = (): number => Math.min(totalmem(), process.constrainedMemory() || totalmem());
