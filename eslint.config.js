import js from '@eslint/js';
import globals from 'globals';

const RESOURCES = 'src/main/resources/dev/entable';

const UNCHECKED_IN_INSPECTOR = [
  '{access,api,json,main,poll,route,session}.js',
  'assemblages/{edits,family,page,view}.js',
  'components/{form,view}.js',
  'definitions/{apply,index}.js',
  'entities/{columns,filters,row-source,table,view,widths}.js',
  'entity/{history,panel,plot,relations}.js',
  'events/{log,view}.js',
  'fields/{card,editor,line-ends}.js',
  'map/{camera,canvas,dots,painter,view}.js',
  'play/{canvas,keys,play}.js',
  'shell/{banner,keys,palette,sidebar,theme,transport,views,workspace}.js',
  'spawn/{systems,view}.js',
  'sql/{result,tables,view}.js',
  'systems/view.js',
  'ui/{dialog,dom,format,icons,parts,picker,toast}.js',
  'worlds/{actions,view}.js',
];

// The checked scripts import unchecked ones, so tsc looks only at those that ask for it.
const asksForTypes = {
  create: (context) => ({
    Program(node) {
      if (context.sourceCode.lines[0] !== '// @ts-check') context.report({ node, message: 'Begin with // @ts-check' });
    },
  }),
};

export default [
  {
    // These scripts are not checked. Any other is, so a new one needs no entry here.
    ignores: [
      'target/',
      ...UNCHECKED_IN_INSPECTOR.map((files) => `${RESOURCES}/inspector/${files}`),
      `${RESOURCES}/http/docs/start.js`,
      `${RESOURCES}/games/arena/page/{arena,field}.js`,
      `${RESOURCES}/games/bomberman/page/{bomberman,grid}.js`,
    ],
  },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-shadow': 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  {
    files: [`${RESOURCES}/**/*.js`],
    plugins: { entable: { rules: { 'asks-for-types': asksForTypes } } },
    rules: { 'entable/asks-for-types': 'error' },
  },
  { files: [`${RESOURCES}/http/client/*.js`], languageOptions: { globals: globals['shared-node-browser'] } },
  { files: [`${RESOURCES}/{games,inspector}/**/*.js`], languageOptions: { globals: globals.browser } },
  { files: ['src/test/js/*.js'], languageOptions: { globals: globals.nodeBuiltin } },
];
