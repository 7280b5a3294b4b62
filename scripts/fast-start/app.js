import {runApp} from '../../source/ui/run.js';

// A parameter of the function that this bundle is wrapped in.
appExports.runApp = runApp;

// Left alone, V8 grows its nursery by tens of megabytes for frames that are garbage at once. The
// flag is its own, so it is set only where it is known, and only once start-up has had its growth.
if (parseInt(process.versions.node) <= 24) {
  setTimeout(() => require('node:v8').setFlagsFromString('--semi-space-growth-factor=1'), 500).unref();
}
