const HEADER_BYTES = 12;
export const FRAGMENT_LENGTH = 4096;
const MIN_PACKET_BYTES = 10;
const MAX_PACKET_BYTES = 3 * FRAGMENT_LENGTH + MIN_PACKET_BYTES;

export interface Packet {
  id: number;
  body: string;
}

export function writePacket({ id, body }: Packet, type: number): Buffer {
  const packet = Buffer.alloc(HEADER_BYTES + Buffer.byteLength(body) + 2);
  packet.writeInt32LE(packet.length - 4, 0);
  packet.writeInt32LE(id, 4);
  packet.writeInt32LE(type, 8);
  packet.write(body, HEADER_BYTES);
  return packet;
}

/**
 * Reads the complete packets at the start of `bytes`. `rest` is null if what follows is not RCON.
 */
export function readPackets(bytes: Buffer): { packets: Packet[]; rest: Buffer | null } {
  const packets: Packet[] = [];
  let rest = bytes;
  while (rest.length >= 4) {
    const length = rest.readInt32LE(0);
    if (length < MIN_PACKET_BYTES || length > MAX_PACKET_BYTES) return { packets, rest: null };
    if (rest.length < 4 + length) break;
    packets.push({
      id: rest.readInt32LE(4),
      body: rest.toString("utf8", HEADER_BYTES, length + 2),
    });
    rest = rest.subarray(4 + length);
  }
  return { packets, rest };
}
