/// <reference types="vite/client" />

// The package's main file needs Node; this is the same library built for browsers.
declare module "handlebars/dist/handlebars.js" {
  import Handlebars from "handlebars";
  export default Handlebars;
}
