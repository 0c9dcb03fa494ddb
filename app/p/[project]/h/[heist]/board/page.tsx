import { BoardOf, type SearchParams } from "@/app/p/[project]/board/board-of";
import { titled } from "@/app/titled";
import { Page } from "@/components/shell/page";

export const generateMetadata = titled((t) => t("board.title"));

type Props = { params: Promise<{ project: string; heist: string }>; searchParams: Promise<SearchParams> };

export default async function HeistBoardPage({ params, searchParams }: Props) {
  const { project, heist } = await params;
  return (
    <Page width="wide">
      <BoardOf place={{ project, heist }} searchParams={await searchParams} />
    </Page>
  );
}
