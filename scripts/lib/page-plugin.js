import { createHash } from "node:crypto";
import HtmlWebpackPlugin from "html-webpack-plugin";

/**
 * Gives the page its content security policy. With `inline`, moves its script and styles into it and allows them by hash.
 * @param {{ inline: boolean }} options
 * @returns {import("webpack").WebpackPluginFunction}
 */
export function pagePlugin({ inline }) {
  return (compiler) => {
    compiler.hooks.compilation.tap("page", (compilation) => {
      /**
       * Gives the policy's source for a tag. With `inline`, also moves the tag's file into it.
       * @param {HtmlWebpackPlugin.HtmlTagObject | undefined} tag
       * @param {string} tagName
       */
      const allow = (tag, tagName) => {
        if (!inline || !tag) return "'self'";
        const asset = String(tag.attributes.src ?? tag.attributes.href);
        const innerHTML = String(compilation.getAsset(asset)?.source.source());
        if (/<\/(script|style)|<!--/i.test(innerHTML)) throw new Error(`${asset} holds text that would end its tag`);
        compilation.deleteAsset(asset);
        Object.assign(tag, { tagName, innerHTML, attributes: {}, voidTag: false });
        return `'hash-of-${tagName}'`;
      };

      HtmlWebpackPlugin.getCompilationHooks(compilation).alterAssetTagGroups.tap("page", (page) => {
        const tags = [...page.headTags, ...page.bodyTags];
        const script = tags.find(({ tagName }) => tagName === "script");
        const styles = tags.find(({ tagName }) => tagName === "link");
        const content = [
          "default-src 'none'",
          `script-src ${allow(script, "script")} 'wasm-unsafe-eval'`,
          // The code editor writes its own style sheet. The one file has neither that nor the sandbox.
          `style-src ${allow(styles, "style")}${inline ? "" : " 'unsafe-inline'"}`,
          `frame-src ${inline ? "'none'" : "'self'"}`,
          `connect-src ${inline ? "data:" : "'self'"}`,
          `font-src ${inline ? "data:" : "'self'"}`,
          "img-src data:",
          "worker-src blob:",
          "base-uri 'none'",
          "form-action 'none'",
        ].join("; ");
        const policy = { "http-equiv": "Content-Security-Policy", content };
        page.headTags.unshift(HtmlWebpackPlugin.createHtmlTagObject("meta", policy));
        return page;
      });

      // Last of all, since minifying the page changes the text that a browser will hash.
      const { Compilation, sources } = compiler.webpack;
      compilation.hooks.processAssets.tap({ name: "page", stage: Compilation.PROCESS_ASSETS_STAGE_ANALYSE }, () => {
        for (const { name, source } of compilation.getAssets().filter(({ name }) => name.endsWith(".html"))) {
          compilation.updateAsset(name, new sources.RawSource(withHashes(String(source.source()))));
        }
      });
    });
  };
}

/** @param {string} html */
export function withHashes(html) {
  return html.replace(/'hash-of-(script|style)'/g, (_, tagName) => {
    const text = html.match(new RegExp(`<${tagName}>(.*?)</${tagName}>`, "s"))?.[1];
    if (text === undefined) throw new Error(`the page has no inline ${tagName}`);
    return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  });
}
