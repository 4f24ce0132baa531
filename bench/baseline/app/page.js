export const dynamic = "force-dynamic";

export default function EmptyPage() {
  return <p>empty</p>;
}
