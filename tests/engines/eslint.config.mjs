// Paths are relative to the directory in which ESLint runs: the repository's root, or that of an export.
import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['tests/engines/three/{baselines,browser,capture,native,stage}.mjs'] },
  js.configs.recommended,
  { files: ['tests/engines/three/*.mjs', '*.js'], languageOptions: { globals: globals.browser } },
  { files: ['tests/engines/interpreters/*.mjs'], languageOptions: { globals: globals.node } },
];
