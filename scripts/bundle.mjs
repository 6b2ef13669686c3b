// Builds one bundle for each entry.tsx in frontend/, named after its folder.
// With --check, fails if a committed one differs.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import * as esbuild from "esbuild";

const MAX_BYTES = 126_000; // A bundle is sent again for every instance.
const SOURCE = "tsq_widgets/frontend";
const OUT = "tsq_widgets/static";
const check = process.argv.includes("--check");
const shared = { bundle: true, minify: true, target: ["chrome105", "firefox110", "safari16"] };

// A shadow root takes its styles as text.
const cssAsText = {
  name: "css-as-text",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await esbuild.build({ ...shared, entryPoints: [path], write: false });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

const { outputFiles, metafile } = await esbuild.build({
  ...shared,
  entryPoints: readdirSync(SOURCE, { recursive: true })
    .filter((path) => basename(path) === "entry.tsx")
    .map((path) => ({ in: `${SOURCE}/${path}`, out: basename(dirname(path)) })),
  outdir: OUT,
  format: "esm",
  charset: "utf8", // A module is always read as UTF-8, and escapes would only make it bigger.
  banner: { js: "/*! May include Preact, idb-keyval and fflate. See LICENSE-*.txt beside this file. */" },
  tsconfigRaw: { compilerOptions: { jsxFactory: "jsxElement", jsxFragmentFactory: "jsxFragment" } },
  inject: ["scripts/jsx.mjs"],
  plugins: [cssAsText],
  metafile: true,
  write: !check,
});

// JupyterLab loads an extension as a plain script, from the folder that the wheel installs it in.
const extension = await esbuild.build({
  ...shared,
  entryPoints: [`${SOURCE}/hosts/jupyterlab/extension.ts`],
  outfile: `${OUT}/jupyterlab/static/remoteEntry.js`,
  write: !check,
});

const troubles = Object.entries(metafile.outputs)
  .filter(([, { bytes }]) => bytes > MAX_BYTES)
  .map(([name, { bytes }]) => `${name} is ${bytes} bytes, past the limit of ${MAX_BYTES}.`);
if (check) {
  for (const { path, text } of extension.outputFiles) {
    if (readFileSync(path, "utf8") !== text) troubles.push(`${path} is stale. Run: make bundles`);
  }
  const built = new Map(outputFiles.map((file) => [basename(file.path), file.text]));
  const committed = readdirSync(OUT).filter((name) => name.endsWith(".js"));
  for (const name of new Set([...built.keys(), ...committed])) {
    if (!committed.includes(name) || readFileSync(`${OUT}/${name}`, "utf8") !== built.get(name)) {
      troubles.push(`${OUT}/${name} is not what its sources build. Run: make bundles`);
    }
  }
}
for (const trouble of troubles) console.error(trouble);
process.exitCode = troubles.length ? 1 : 0;
