/** Set by webpack: true in `landgrab.html`, where every asset is inlined. */
declare const IS_ONE_FILE: boolean;

declare module "*?url" {
  const url: string;
  export default url;
}

declare module "*?source" {
  const text: string;
  export default text;
}

declare module "*.css";
