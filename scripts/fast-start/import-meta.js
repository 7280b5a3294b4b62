export const importMeta = {
  get url() {
    return require('node:url').pathToFileURL(__filename).href;
  },
};
