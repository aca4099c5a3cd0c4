import path from "node:path";
import HtmlWebpackPlugin from "html-webpack-plugin";
import webpack from "webpack";
import { EXPORTED_PAGE, PREVIEW } from "./scripts/lib/compile.js";
import { pagePlugin } from "./scripts/lib/page-plugin.js";
import { root } from "./scripts/lib/shell.js";

const target = "es2022";

/** @param {string} filename */
const keptAs = (filename) => ({ type: "asset/resource", generator: { filename } });

/** Sites that show a link's picture want its whole address, which only the host knows. */
const preview = { property: "og:image", content: `${process.env.SITE_URL ?? "."}/preview.png` };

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
      { test: /\.(wasm|woff2)$/, type: inline ? "asset/inline" : "asset/resource" },
      { test: /notices\.txt$/, ...(inline ? { type: "asset/inline" } : keptAs("notices.txt")) },
      { test: /\.png$/, ...keptAs("preview.png") },
      { resourceQuery: /source/, type: "asset/source" },
    ],
  },
});

/**
 * The workers' scripts, which the other bundles carry as text.
 * @returns {webpack.Configuration}
 */
const workers = () => ({
  ...common({ inline: false }),
  name: "workers",
  entry: {
    "solver-worker": "./www/engine/solver-worker.ts",
    "search-judge-worker": "./www/engine/search-judge-worker.ts",
    "gif-worker": "./www/features/sharing/exporters/gif-worker.ts",
    "cpp-worker": "./www/features/testing/runner/cpp/worker.ts",
    "python-worker": "./www/features/testing/runner/python/worker.ts",
  },
  output: { path: path.join(root, "build"), filename: "[name].js" },
});

/** @returns {webpack.Configuration} */
const site = () => ({
  ...common({ inline: false }),
  name: "site",
  dependencies: ["workers"],
  entry: [`./${PREVIEW}`, "./www/app/main.tsx"],
  output: { path: path.join(root, "dist"), filename: "[name].[contenthash:8].js", clean: { keep: /^toolchains/ } },
  plugins: [
    new webpack.DefinePlugin({ IS_ONE_FILE: false }),
    new HtmlWebpackPlugin({ template: "index.html", meta: { preview } }),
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

/** @type {{}} Has webpack-dev-server write a bundle to disk, with no reloading in it. Its types lack this value. */
export const NOT_SERVED = { devServer: false };

/**
 * The bundles for webpack-dev-server, which keeps the site in memory.
 * @param {string} wasm The name of the bundle that writes the wasm files.
 * @returns {webpack.Configuration[]}
 */
export const quickSite = (wasm) => [
  // These go to the same files as in a full build, so they are bundled the same way.
  { ...workers(), dependencies: [wasm], cache: true, ...NOT_SERVED },
  // Webpack's usual source maps need `eval`, which the page's policy forbids.
  { ...site(), mode: "development", devtool: false },
];

/** @param {{ exportedPage?: boolean }} env */
export default ({ exportedPage }) =>
  exportedPage ? oneFile(EXPORTED_PAGE, []) : [workers(), site(), oneFile("dist", ["site"])];
