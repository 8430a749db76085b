// Runs esbuild with the options on standard input, and prints the bundle.
import { json } from "node:stream/consumers";
import { build } from "esbuild";

try {
  const { outputFiles } = await build({ ...(await json(process.stdin)), write: false, logLevel: "silent" });
  process.stdout.write(outputFiles[0].contents);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
