const CODE = /\.([cm]?[jt]sx?|pyi?|vue|svelte|go|rs|rb|java|kt|php|cs|swift|c|cc|cpp|h|hpp|sh)$/;

export function isCode(file: string): boolean {
  return CODE.test(file);
}
