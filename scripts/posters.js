// `./dev posters [lesson...]`: draws the built-in lessons' posters, which are kept in static/.

import { join } from "node:path";
import { PACKAGE } from "../cli/package.js";
import { assemble } from "../cli/site/assemble.js";
import { drawPoster } from "../cli/site/posters.js";
import { withStudio } from "../cli/studio/studio.js";
import { writeWhole } from "../cli/files.js";
import { reportingFailures } from "../cli/user-error.js";
import { buildOwnSite } from "./kit/build.js";
import { mirror } from "./kit/steps.js";

const only = process.argv.length > 2 ? process.argv.slice(2) : undefined;

await reportingFailures(async () => {
  const site = await assemble(PACKAGE, { only, drawsPosters: true });
  await withStudio(site.files, {}, async (studio) => {
    for (const { id } of site.lessons) {
      /** @type {Map<string, Buffer>} */
      const figures = new Map();
      for (const poster of site.posters.filter(({ lesson }) => lesson === id)) {
        const picture = await drawPoster(studio, poster);
        const [, , figure] = poster.path.split("/");
        if (figure) figures.set(figure, picture);
        else await writeWhole(join(PACKAGE, "static", poster.path), picture);
        console.log(`static/${poster.path}  ${Math.ceil(picture.length / 1000)} kB`);
      }
      // Figures that have left the lesson take their posters with them.
      await mirror(join(PACKAGE, "static/posters", id), figures);
    }
  });
  await mirror(join(PACKAGE, "dist"), await buildOwnSite(only));
});
