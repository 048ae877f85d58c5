// The published types lack the size, which is known before a picture is decoded, and `dispose`.
declare module "heic-decode" {
  interface Size {
    width: number;
    height: number;
  }
  interface Picture extends Size {
    decode(): Promise<Size & { data: Uint8ClampedArray }>;
  }
  const decode: { all(file: { buffer: Uint8Array }): Promise<Picture[] & { dispose(): void }> };
  export default decode;
}
