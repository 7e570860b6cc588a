/** A PNG that ends after saying how large it is. */
export function pngHeader(width, height) {
  const header = Buffer.from('89504e470d0a1a0a0000000d49484452' + '00'.repeat(8) + '080000000000000000', 'hex');
  header.writeUInt32BE(width, 16);
  header.writeUInt32BE(height, 20);
  return header;
}
