/** Loaded by the first save, since it brings Node's crypto and threads with it. */
export default {
  sync: (...parameters) =>
    require('../../node_modules/write-file-atomic/lib/index.js').sync(...parameters),
};
