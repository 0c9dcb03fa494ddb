import { Page } from "@/components/shell/page";
import { Skeleton, SkeletonRows } from "@/components/ui/skeleton";

export default function Loading() {
  return (
    <Page width="wide">
      <Skeleton className="h-7 w-56" />
      <SkeletonRows rows={6} />
    </Page>
  );
}
