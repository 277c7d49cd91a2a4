import { ImageResponse } from "next/og";

export const dynamicParams = false;

export function generateStaticParams(): { size: string }[] {
  return ["180", "192", "512"].map((size) => ({ size }));
}

/** The icon for home screens. It fills its square, since each system cuts its own shape from it. */
export async function GET(
  _: Request,
  { params }: { params: Promise<{ size: string }> },
): Promise<Response> {
  const size = Number((await params).size);
  return new ImageResponse(
    <svg width={size} height={size} viewBox="0 0 32 32">
      <rect width={32} height={32} fill="#45e6b6" />
      <path
        d="M10 15.5l6-6 6 6M10 22.5l6-6 6 6"
        fill="none"
        stroke="#062a20"
        strokeWidth={3.2}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>,
    { width: size, height: size },
  );
}
