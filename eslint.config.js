import js from '@eslint/js';
import globals from 'globals';

const RESOURCES = 'src/main/resources/dev/entable';

export default [
  {
    // These scripts are not checked. Any other is, so a new one needs no entry here.
    ignores: [
      'target/',
      `${RESOURCES}/inspector/`,
      `${RESOURCES}/http/docs/start.js`,
      `${RESOURCES}/games/arena/page/{arena,field}.js`,
      `${RESOURCES}/games/bomberman/page/{bomberman,grid}.js`,
    ],
  },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-shadow': 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: [`${RESOURCES}/http/client/*.js`], languageOptions: { globals: globals['shared-node-browser'] } },
  { files: [`${RESOURCES}/games/**/*.js`], languageOptions: { globals: globals.browser } },
  { files: ['src/test/js/*.js'], languageOptions: { globals: globals.nodeBuiltin } },
];
