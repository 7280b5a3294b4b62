import {pathToFileURL} from 'node:url';

export const fileUrl = pathToFileURL(__filename).href;
