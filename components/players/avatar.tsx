import { avatarAddress } from "@/lib/core/art/addresses";

/** Faces are 8 × 8 pixels, so `size` is a multiple of 8. */
export function Avatar({ uuid, size = 24 }: { uuid: string; size?: number }) {
  return (
    <img
      src={avatarAddress(uuid)}
      alt=""
      loading="lazy"
      width={size}
      height={size}
      className="avatar"
    />
  );
}
