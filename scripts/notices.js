import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';

/** The licences of every package that went into these bundles. */
export function noticesFor(...metafiles) {
  const inputs = metafiles.flatMap(({outputs}) =>
    Object.values(outputs).flatMap((output) => Object.keys(output.inputs)),
  );
  const folders = new Set(
    inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const packages = [...folders]
    .toSorted((a, b) => a.localeCompare(b))
    .map((folder) => {
      const {name, version, license, author} = JSON.parse(
        readFileSync(join(folder, 'package.json'), 'utf8'),
      );
      const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
      const text = file
        ? readFileSync(join(folder, file), 'utf8').trim()
        : `By ${author?.name ?? author ?? 'its authors'}, under the ${license} licence.`;
      return {heading: `${name} ${version} (${license})`, text};
    });
  // Packages whose licences are the same to the letter share one copy.
  const notices = [...new Set(packages.map(({text}) => text))].map((text) => {
    const headings = packages.filter((each) => each.text === text).map(({heading}) => heading);
    return `${headings.join('\n')}\n\n${text}\n`;
  });
  return notices.join(`\n${'-'.repeat(72)}\n\n`);
}
