// All that is done to the dependencies for a quick start and cheap frames. Their text is not touched.

import {resolve} from 'node:path';

const here = (name) => `./scripts/fast-start/${name}.js`;

const shared = {
  minify: true,
  alias: {
    '@alcalzone/ansi-tokenize': here('ansi-tokenize'),
    'react-devtools-core': here('absent'),
    'signal-exit': here('signal-exit'),
    'string-width': here('string-width'),
    'write-file-atomic': here('write-file-atomic'),
  },
  // The emoji pattern is then compiled when it is reached, not when the file is parsed.
  supported: {'regexp-set-notation': false},
};

/** Ink and React are a file of their own, so that no other command has to parse them. */
const separateApp = {
  name: 'separate-app',
  setup(build) {
    build.onResolve({filter: /\/ui\/run\.js$/}, () => ({path: resolve(here('compiled-app'))}));
  },
};

/** Importing one of Node's modules runs all its getters, and so loads much that is never used. */
const requiredBuiltins = {
  name: 'required-builtins',
  setup(build) {
    build.onResolve({filter: /^node:/}, ({path, kind}) =>
      kind === 'import-statement' ? {path, namespace: 'builtin'} : undefined,
    );
    build.onLoad({filter: /./, namespace: 'builtin'}, ({path}) => ({
      contents: `module.exports = require('${path}');`,
    }));
  },
};

/** Node starts a CommonJS file sooner, and each module in it waits for its first user. */
export const commandOptions = {
  ...shared,
  entryPoints: ['source/cli.ts'],
  format: 'cjs',
  outExtension: {'.js': '.cjs'},
  plugins: [separateApp, requiredBuiltins],
  inject: [here('file-url')],
  define: {'import.meta.url': 'fileUrl'},
};

export const appOptions = {
  ...shared,
  entryPoints: [here('app')],
  plugins: [requiredBuiltins],
  // Only a script, not a module, can have its bytecode saved; and Ink awaits at its top level.
  banner: {js: "(async function (require, __filename, appExports) {'use strict';"},
  footer: {js: '})'},
  inject: [here('segmenter')],
  define: {
    'Intl.Segmenter': 'LazySegmenter',
    'import.meta': '{}',
    // Yoga only asks whether it exists, and the asking loads Node's whole HTTP client.
    fetch: 'undefined',
    'process.env.NODE_ENV': '"production"',
  },
};
