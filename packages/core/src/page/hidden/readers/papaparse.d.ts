/** Its published types would bring Node's globals into the page's code. */
declare module "papaparse" {
  export interface Parsed {
    data: string[][];
    errors: unknown[];
  }
  const Papa: {
    parse(
      text: string,
      options: { delimiter: string; newline: string; skipEmptyLines: boolean; preview: number },
    ): Parsed;
  };
  export default Papa;
}
