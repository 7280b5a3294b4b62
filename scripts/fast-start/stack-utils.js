/** Ink makes one at once, for a picture of an error that the command never shows. */
export default class StackUtils {
  static nodeInternals = () => [];

  parseLine() {
    return undefined;
  }
}
