import path from "node:path";
import HtmlWebpackPlugin from "html-webpack-plugin";
import webpack from "webpack";
import { pagePlugin } from "./scripts/lib/page-plugin.js";
import { QUICK } from "./scripts/lib/quick.js";
import { root } from "./scripts/lib/shell.js";

const target = "es2022";

/**
 * @param {{ inline: boolean }} options
 * @returns {webpack.Configuration}
 */
const common = ({ inline }) => ({
  mode: "production",
  context: root,
  target: ["web", target],
  stats: "errors-warnings",
  performance: false,
  experiments: { css: true },
  resolve: { extensions: [".ts", ".tsx", ".js"] },
  module: {
    rules: [
      { test: /\.tsx?$/, loader: "esbuild-loader", options: { target } },
      { test: /\.wasm$/, type: inline ? "asset/inline" : "asset/resource" },
      { resourceQuery: /source/, type: "asset/source" },
    ],
  },
});

/**
 * The workers' scripts, which the other bundles carry as text.
 * @param {string} folder
 * @returns {webpack.Configuration}
 */
const workers = (folder) => ({
  ...common({ inline: false }),
  name: "workers",
  entry: {
    "solver-worker": "./www/engine/solver-worker.ts",
    "search-judge-worker": "./www/engine/search-judge-worker.ts",
    "gif-worker": "./www/features/sharing/exporters/gif-worker.ts",
    "cpp-worker": "./www/features/testing/runner/cpp/worker.ts",
    "python-worker": "./www/features/testing/runner/python/worker.ts",
  },
  output: { path: path.join(root, folder), filename: "[name].js" },
});

/**
 * @param {string} folder
 * @returns {webpack.Configuration}
 */
const site = (folder) => ({
  ...common({ inline: false }),
  name: "site",
  dependencies: ["workers"],
  entry: "./www/app/main.tsx",
  output: { path: path.join(root, folder), filename: "[name].[contenthash:8].js", clean: { keep: /^toolchains/ } },
  plugins: [
    new webpack.DefinePlugin({ IS_ONE_FILE: false }),
    new HtmlWebpackPlugin({ template: "index.html" }),
    pagePlugin({ inline: false }),
  ],
});

/**
 * The whole app in one file.
 * @param {string} folder
 * @param {string[]} dependencies
 * @returns {webpack.Configuration}
 */
const oneFile = (folder, dependencies) => ({
  ...common({ inline: true }),
  name: "one file",
  dependencies,
  entry: "./www/app/main.tsx",
  output: { path: path.join(root, folder), publicPath: "" },
  plugins: [
    new webpack.DefinePlugin({ IS_ONE_FILE: true }),
    new webpack.optimize.LimitChunkCountPlugin({ maxChunks: 1 }),
    new HtmlWebpackPlugin({ template: "index.html", filename: "landgrab.html", inject: "body" }),
    pagePlugin({ inline: true }),
  ],
});

/**
 * Takes what the sources import from `build` from the quick build instead, whose one wasm file stands for both.
 * @param {webpack.Configuration} bundle
 * @returns {webpack.Configuration}
 */
function onQuickWasm(bundle) {
  const built = /^(?:\.\.\/)+build\//;
  const redirect = new webpack.NormalModuleReplacementPlugin(built, (resource) => {
    const name = resource.request
      .replace(built, "")
      .replace(/^\w+\/landgrab(_search_judge)?/, "wasm/landgrab_search_judge");
    resource.request = path.join(root, QUICK, name);
  });
  return { ...bundle, plugins: [...(bundle.plugins ?? []), redirect] };
}

/**
 * The site as it is bundled soonest. Webpack's usual source maps need `eval`, which the page's policy forbids.
 * @param {string} folder
 * @returns {webpack.Configuration[]}
 */
export const quickSite = (folder) =>
  [workers(QUICK), site(folder)].map((bundle) => ({
    ...onQuickWasm(bundle),
    mode: "development",
    devtool: false,
    optimization: { emitOnErrors: false },
  }));

/** @param {{ quick?: "site" | "one-file" }} env */
export default ({ quick }) => {
  if (quick === "site") return quickSite(`${QUICK}/site`);
  if (quick === "one-file") return onQuickWasm(oneFile(`${QUICK}/one-file`, []));
  return [workers("build"), site("dist"), oneFile("dist", ["site"])];
};
