// Bundles a stylesheet with Lightning CSS or a script with esbuild, by the options on standard input, and prints it.
import { json } from "node:stream/consumers";
import { build } from "esbuild";
import { browserslistToTargets, bundle } from "lightningcss";

function stylesheet({ filename, browsers }) {
  return bundle({ filename, minify: true, targets: browserslistToTargets(browsers) }).code;
}

async function script(options) {
  const { outputFiles } = await build({ ...options, write: false, logLevel: "silent" });
  return outputFiles[0].contents;
}

try {
  process.stdout.write(await { stylesheet, script }[process.argv[2]](await json(process.stdin)));
} catch (error) {
  console.error(error.loc ? `${error.fileName}:${error.loc.line}: ${error.message}` : error.message);
  process.exit(1);
}
