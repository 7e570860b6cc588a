import { createHash } from 'node:crypto';

export const hashOf = (content: string | Uint8Array, digits: number): string =>
  createHash('sha256').update(content).digest('hex').slice(0, digits);
