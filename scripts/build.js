import {execFileSync} from 'node:child_process';
import {readFileSync, rmSync, writeFileSync} from 'node:fs';
import {build} from 'esbuild';
import {noticesFor} from './notices.js';

const common = {bundle: true, metafile: true, legalComments: 'none', logLevel: 'warning'};
const forNode = {...common, platform: 'node', format: 'esm', target: 'node20', outdir: 'dist'};

// All that is done to the dependencies for a quick start and cheap frames is here.
const fastStart = {
  alias: {
    'string-width': './scripts/fast-start/string-width.js',
    'react-devtools-core': './scripts/fast-start/absent.js',
  },
  inject: ['./scripts/fast-start/segmenter.js'],
  define: {
    'Intl.Segmenter': 'LazySegmenter',
    // Yoga only asks whether it exists, and the asking loads Node's whole HTTP client.
    fetch: 'undefined',
    // write-file-atomic mixes this into the names of its temporary files.
    __filename: 'import.meta.url',
    'process.env.NODE_ENV': '"production"',
    'process.env.DEV': '"false"',
  },
  // Such patterns are then compiled when they are reached, not when the file is parsed.
  supported: {'regexp-set-notation': false, 'regexp-unicode-property-escapes': false},
};

rmSync('dist', {recursive: true, force: true});

const [command, library, page] = await Promise.all([
  build({
    ...forNode,
    ...fastStart,
    entryPoints: {cli: 'source/cli.ts', 'bot-worker': 'source/bots/bot-worker.ts'},
    splitting: true,
    minify: true,
    banner: {
      js: "import{createRequire as makeRequire}from'node:module';const require=makeRequire(import.meta.url);",
    },
  }),
  build({...forNode, entryPoints: ['source/index.ts']}),
  build({
    ...common,
    entryPoints: ['source/web/main.ts'],
    target: 'es2022',
    minify: true,
    write: false,
  }),
]);

const read = (name) => readFileSync(`source/web/${name}`, 'utf8');
const html = read('page.html')
  .replace(
    '<link rel="stylesheet" href="page.css" />',
    () => `<style>\n${read('page.css')}</style>`,
  )
  .replace('<script src="main.ts"></script>', () => `<script>${page.outputFiles[0].text}</script>`);
const pageNotices = noticesFor(page.metafile).replaceAll('--', '');
writeFileSync('dist/lander.html', pageNotices ? `${html}<!--\n${pageNotices}-->\n` : html);
writeFileSync('dist/NOTICES.txt', noticesFor(command.metafile, library.metafile, page.metafile));

execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.library.json'], {
  stdio: 'inherit',
});
