/** A stylesheet that one page's script imports is bundled beside it, under the same name. */
declare module "*.css";
