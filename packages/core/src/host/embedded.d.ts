declare module "embedded:bundle" {
  const bundle: import("../contract/bundle.ts").Bundle;
  export default bundle;
}
