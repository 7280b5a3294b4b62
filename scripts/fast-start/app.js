import {runApp} from '../../source/ui/run.js';

// A parameter of the function that this bundle is wrapped in.
appExports.runApp = runApp;
