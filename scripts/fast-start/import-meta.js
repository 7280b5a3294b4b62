import {pathToFileURL} from 'node:url';

export const importMeta = {
  get url() {
    return pathToFileURL(__filename).href;
  },
};
