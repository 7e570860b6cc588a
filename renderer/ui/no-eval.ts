import { config } from 'zod';

// Zod tries `new Function` when its first schema is made, which the content policy reports as a violation.
config({ jitless: true });
