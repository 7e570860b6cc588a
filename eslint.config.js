import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const forbid = (message, ...regexes) => regexes.map((regex) => ({ regex, message }));
const imports = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns: patterns.flat() }] });

const NO_RENDERER = forbid('The main process and the renderer share code only through shared/.', '(^|/)renderer/');
const NO_MAIN = forbid(
  'The main process and the renderer share code only through shared/.',
  '(^|/)electron(/|$)',
  '^node:',
);
const NO_ELECTRON = forbid(
  'Only main.ts and shell/ use Electron: under plain Node, importing it starts a download.',
  '^electron$',
);
const ONLY_VISION_STAGES = forbid(
  'The command line may run the vision stages that need no DOM, and nothing else of the renderer.',
  '(^|/)renderer/(?!vision/(calibrate/|detect/|follow/|opencv$))',
);
const NO_DOM = ['window', 'document', 'navigator', 'location', 'fetch', 'OffscreenCanvas', 'ImageData', 'VideoFrame'];

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results', '.training']),
  js.configs.recommended,
  {
    files: ['**/*.{ts,tsx}', 'scripts/*.js'],
    ignores: ['tests/**'],
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'no-undef': 'off',
      // Pixel loops index their typed arrays: an iterator is several times slower there.
      '@typescript-eslint/prefer-for-of': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
    },
  },
  { files: ['tests/**'], extends: [typescript.configs.recommended] },
  { files: ['renderer/**'], extends: [reactHooks.configs.flat.recommended], rules: imports(NO_MAIN) },
  {
    files: ['renderer/**/*.tsx'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          'JSXText[value=/[a-z]{2}/i][value!=/^\\s*(Holotable|mm)\\s*$/]',
          'JSXAttribute[name.name=/^(label|title|placeholder|alt|aria-label)$/] > Literal[value=/[a-z]{2}/i]',
        ].map((selector) => ({ selector, message: 'Words belong in a text.ts, in both languages.' })),
      ],
    },
  },
  { files: ['renderer/vision/{calibrate,detect,follow}/**'], rules: { 'no-restricted-globals': ['error', ...NO_DOM] } },
  { files: ['electron/**'], rules: imports(NO_RENDERER, NO_ELECTRON) },
  { files: ['electron/main.ts', 'electron/shell/**'], rules: imports(NO_RENDERER) },
  { files: ['electron/cli/**'], rules: imports(ONLY_VISION_STAGES, NO_ELECTRON) },
  {
    files: ['shared/**'],
    rules: {
      ...imports(NO_RENDERER, NO_MAIN),
      'no-restricted-globals': ['error', ...NO_DOM, 'process', 'Buffer', 'Date', 'performance', 'crypto', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Use a seeded Random.' }],
    },
  },
);
