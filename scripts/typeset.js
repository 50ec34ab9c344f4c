// Turns each formula in FOLDER/*.tex into FOLDER/NAME.svg, in the subset of SVG that Qt draws.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { liteAdaptor } from "mathjax-full/js/adaptors/liteAdaptor.js";
import { RegisterHTMLHandler } from "mathjax-full/js/handlers/html.js";
import { TeX } from "mathjax-full/js/input/tex.js";
import "mathjax-full/js/input/tex/AllPackages.js";
import { mathjax } from "mathjax-full/js/mathjax.js";
import { SVG } from "mathjax-full/js/output/svg.js";

const adaptor = liteAdaptor();
RegisterHTMLHandler(adaptor);
const typesetter = mathjax.document("", {
  InputJax: new TeX({
    packages: ["base", "ams", "html"],
    formatError: (/** @type {unknown} */ _, /** @type {Error} */ error) => {
      throw new Error(error.message);
    },
  }),
  OutputJax: new SVG({ fontCache: "none" }),
});

/**
 * @param {string} name
 * @param {string} tex
 */
function toSvg(name, tex) {
  // An empty <text> is MathJax's anchor for an id. An empty <path> is an invisible operator, of which Qt 6.11 warns.
  const svg = adaptor
    .innerHTML(typesetter.convert(tex, { display: true }))
    .replace(/<text[^>]*><\/text>|<path[^>]* d=""[^>]*><\/path>/g, "");
  // QtSvg silently drops a nested <svg>, and <text> would depend on the reader's fonts.
  if (svg.lastIndexOf("<svg") > 0 || svg.includes("<text")) {
    throw new Error(`${name}: use fixed sizes such as \\Bigl for tall brackets, and no words`);
  }
  return svg.replace(/ (data-[\w-]+|style|role|focusable)="[^"]*"/g, "").replace(/ (width|height)="[\d.]+ex"/g, "") + "\n";
}

const folder = process.argv[2];
for (const file of readdirSync(folder).filter((entry) => entry.endsWith(".tex"))) {
  const [, ...parts] = readFileSync(join(folder, file), "utf8").split(/^% ([a-z0-9-]+)$/m);
  for (let index = 0; index < parts.length; index += 2) {
    writeFileSync(join(folder, `${parts[index]}.svg`), toSvg(parts[index], parts[index + 1]));
  }
}
