import { pictureNamed } from "@/lib/modules/skyblock/map/pictures";
import { servePicture } from "@/module-kit/pages";

export const GET = (request: Request, { params }: { params: Promise<{ file: string }> }) =>
  servePicture("skyblock", request, async (db) => pictureNamed(db, (await params).file));
