// Node and browsers both have these. The library is compiled for neither alone.
declare function btoa(bytes: string): string;
declare function atob(base64: string): string;
declare class TextEncoder {
  encode(text: string): Uint8Array;
}
